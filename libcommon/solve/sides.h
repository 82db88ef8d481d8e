/* solve/sides.h: the names and words by which a side can be given. */
#ifndef MZ_SOLVE_SIDES_H
#define MZ_SOLVE_SIDES_H

#include "maze/maze.h"

/* Returns the name that output gives a side, such as "N" or "OUT1". */
const char *mz_name_of_side(const struct mz_maze *maze, unsigned side);

/* Finds the side that a word means, in any case. The word is its name, a word
 * such as "north" or "left", or one of the letters U, D, L and R. */
bool mz_find_side(
    const struct mz_maze *maze, struct mz_text word, unsigned *side);

#endif
