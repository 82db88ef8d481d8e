/* stats/distances.h: how far each node is from the nearest goal. */
#ifndef MZ_STATS_DISTANCES_H
#define MZ_STATS_DISTANCES_H

#include "maze/maze.h"

/* Returns a number for each place of the maze's grid, row by row: one more than
 * its steps to a goal, or 0 if there is no way. Doors are taken as open, and a
 * maze with no goal is refused. Release the numbers with mz_free(). */
uint64_t *mz_goal_distances(const struct mz_maze *maze, struct mz_error *err);

#endif
