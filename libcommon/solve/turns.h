/* solve/turns.h: the route with the fewest turns. */
#ifndef MZ_SOLVE_TURNS_H
#define MZ_SOLVE_TURNS_H

#include "base/progress.h"
#include "maze/maze.h"

/* Replaces *route with one that changes side least often, and of those is the
 * shortest, or with none if there is no way. Doors never block it. The maze
 * must have its ends. */
bool mz_solve_fewest_turns(const struct mz_maze *maze, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err);

#endif
