/* stats/distances.h: how far each node is from the start, or from a goal. */
#ifndef MZ_STATS_DISTANCES_H
#define MZ_STATS_DISTANCES_H

#include "maze/ends.h"

/* Returns a byte for each position, row by row. It runs from 1 at the start to
 * `shades` at the most steps from it, and is 0 where there is no way. A maze
 * with no start is refused. Release the bytes with mz_free(). */
uint8_t *mz_heat_map(
    const struct mz_maze *maze, uint8_t shades, struct mz_error *err);

/* Does the same with `shade` on the maze's route, and 0 elsewhere. */
uint8_t *mz_route_map(
    const struct mz_maze *maze, uint8_t shade, struct mz_error *err);

/* Returns a number for each place of the maze's grid, row by row: one more than
 * its steps to a goal, or 0 if there is no way. Doors are taken as open, and a
 * maze with no goal is refused. Release the numbers with mz_free(). */
uint64_t *mz_goal_distances(const struct mz_maze *maze, struct mz_error *err);

#endif
