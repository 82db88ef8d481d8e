/* maze/cell_places.h: finds a place that a user gives, in a maze with a graph.
 */
#ifndef MZ_MAZE_CELL_PLACES_H
#define MZ_MAZE_CELL_PLACES_H

#include "maze/place.h"
#include "tiling/graph.h"

/* The place is coordinates, a corner or the centre. A name means a cell of the
 * given floor. The message of a refusal begins with `label`. */
bool mz_find_cell_place(const struct mz_graph *graph, const char *label,
    struct mz_place place, uint32_t named_floor, uint64_t *node,
    struct mz_error *err);

#endif
