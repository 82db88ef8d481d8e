/* solve/shortest.h: shortest routes. The grid is read, never changed. */
#ifndef MZ_SOLVE_SHORTEST_H
#define MZ_SOLVE_SHORTEST_H

#include "base/progress.h"
#include "maze/ends.h"

/* Replaces *route with the shortest from the start to the nearest goal, or with
 * none if there is no way. Ties break in the order of the sides, and saved
 * solutions depend on that. Doors never block it. The maze must have its ends.
 */
bool mz_solve(const struct mz_maze *maze, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err);

#endif
