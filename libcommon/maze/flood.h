/* maze/flood.h: a flood fill of a bit grid that is no maze, such as a mask. It
 * is in reach.c. */
#ifndef MZ_MAZE_FLOOD_H
#define MZ_MAZE_FLOOD_H

#include "base/bit_grid.h"

/* Says whether a grid's open positions are all joined, and there are some. */
bool mz_check_connected(
    const struct mz_grid *cells, bool *is_connected, struct mz_error *err);

#endif
