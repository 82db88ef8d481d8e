/* save/read/cell_route.h: the route of a file in format 2, once its graph and
 * its start are known. Each sets *fits to whether the route could be followed.
 */
#ifndef MZ_SAVE_READ_CELL_ROUTE_H
#define MZ_SAVE_READ_CELL_ROUTE_H

#include "maze/maze.h"

/* The names of the sides are parted by white space. */
bool mz_route_from_names(struct mz_maze *maze, struct mz_text names, bool *fits,
    struct mz_error *err);

/* The nodes are those that the route visits, but a cell under a crossing is
 * given as the one above it. */
bool mz_route_from_nodes(struct mz_maze *maze, const struct mz_list *nodes,
    bool *fits, struct mz_error *err);

#endif
