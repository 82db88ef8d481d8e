/* solve/tour.h: the fewest moves in which a game can be won. */
#ifndef MZ_SOLVE_TOUR_H
#define MZ_SOLVE_TOUR_H

#include "base/progress.h"
#include "maze/maze.h"

#define MZ_UNKNOWN_MOVES UINT64_MAX

/* In a quest, the moves include fetching the items in the best order. The
 * answer is MZ_UNKNOWN_MOVES if there is no way to win, or if a quest has more
 * than 12 boxes or 32 doors, which a generated one never does. */
bool mz_fewest_moves(
    const struct mz_maze *maze, uint64_t *moves, struct mz_error *err);

/* Counts the moves of the shortest walk that takes all these pickups and then
 * ends on a goal. Each must be within reach, and doors are taken as open. With
 * more than 12, the answer is known only for a maze that has no loop. */
bool mz_fewest_collecting(const struct mz_maze *maze,
    const struct mz_node_set *pickups, uint64_t *moves, struct mz_error *err);

/* Replaces *route with a walk that wins in that many moves, or with none if no
 * walk wins. The walk may visit a node more than once. A maze with no doors
 * gets the route of mz_solve(), and a quest past the limits is refused. */
bool mz_solve_quest(const struct mz_maze *maze, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err);

#endif
