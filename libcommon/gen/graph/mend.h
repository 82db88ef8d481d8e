/* gen/graph/mend.h: makes one piece of the cells that a mask leaves. */
#ifndef MZ_GEN_GRAPH_MEND_H
#define MZ_GEN_GRAPH_MEND_H

#include "maze/graph.h"

/* Set `keeps_specks`, and zero the rest. */
struct mz_mending {
	bool keeps_specks; /* as the dots of letters must be kept */
	uint64_t specks, bridges;
};

/* The graph has every cell, and `inside` a byte for each slot of its first
 * floor, which is 1 in the shape and else 0. Specks are dropped, and the other
 * pieces are joined by the shortest bridges. An empty shape is refused. */
bool mz_mend_cells(const struct mz_graph *graph, uint8_t *inside,
    struct mz_mending *mending, struct mz_error *err);

#endif
