/* save/cut.h: tells a text save whose last rows are missing from a whole one.
 * A save need not state its size, so the only evidence is the maze itself. */
#ifndef MZ_SAVE_CUT_H
#define MZ_SAVE_CUT_H

#include "maze/maze.h"

/* Whether a square maze is walled at its top and sides, but has gaps at its
 * bottom that nothing accounts for. */
bool mz_looks_cut(const struct mz_maze *maze);

/* Whether a maze has a seed and an odd width, as a generated one has. */
bool mz_looks_generated(const struct mz_maze *maze);

/* For a maze that looks cut, says whether that is certain, because no generated
 * maze is like it. */
bool mz_is_surely_cut(
    const struct mz_maze *maze, bool *is_cut, struct mz_error *err);

#endif
