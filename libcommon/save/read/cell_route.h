/* save/read/cell_route.h: the route of a file in format 2, once its graph and
 * its start are known. One that cannot be followed is left with a flaw. */
#ifndef MZ_SAVE_READ_CELL_ROUTE_H
#define MZ_SAVE_READ_CELL_ROUTE_H

#include "maze/maze.h"
#include "save/read/json_places.h"

/* The names of the sides are parted by white space. */
bool mz_route_from_names(
    struct mz_maze *maze, struct mz_text names, struct mz_error *err);

/* The places are those that the route visits, but a cell under a crossing is
 * given as the one above it. */
bool mz_route_from_places(
    struct mz_maze *maze, const struct mz_places *places, struct mz_error *err);

#endif
