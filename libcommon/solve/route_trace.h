/* solve/route_trace.h: records how a maze came by its route. */
#ifndef MZ_SOLVE_ROUTE_TRACE_H
#define MZ_SOLVE_ROUTE_TRACE_H

#include "solve/solvers.h"

/* A shortest route, or the lack of any, is explained by a breadth-first search.
 * Any other is walked, a node to a step. *visited is set to the nodes that this
 * takes. */
bool mz_trace_route(const struct mz_maze *maze, struct mz_trace *trace,
    uint64_t *visited, struct mz_error *err);

#endif
