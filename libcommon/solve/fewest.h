/* solve/fewest.h: the fewest moves in which a game can be won. */
#ifndef MZ_SOLVE_FEWEST_H
#define MZ_SOLVE_FEWEST_H

#include "maze/maze.h"

#define MZ_UNKNOWN_MOVES UINT64_MAX

/* In a quest, the moves include fetching the items in the best order. The
 * answer is MZ_UNKNOWN_MOVES if there is no way to win, or if a quest has more
 * than 12 boxes or 32 doors, which a generated one never does. */
bool mz_fewest_moves(
    const struct mz_maze *maze, uint64_t *moves, struct mz_error *err);

#endif
