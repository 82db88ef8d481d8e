/* stats/heat.h: how far each position is from the start. */
#ifndef MZ_STATS_HEAT_H
#define MZ_STATS_HEAT_H

#include "maze/ends.h"

/* Returns a byte for each position, row by row. It runs from 1 at the start to
 * `shades` at the most steps from it, and is 0 where there is no way. A maze
 * with no start is refused. Release the bytes with mz_free(). */
uint8_t *mz_heat_map(
    const struct mz_maze *maze, uint8_t shades, struct mz_error *err);

#endif
