/* maze/graph_counts.h: counts over a whole graph. */
#ifndef MZ_MAZE_GRAPH_COUNTS_H
#define MZ_MAZE_GRAPH_COUNTS_H

#include "maze/graph.h"

/* A dead end has one open side, and a junction three or more. A gap in the
 * outer wall is an open side. */
struct mz_cell_counts {
	uint64_t cells, dead_ends, junctions;
};

struct mz_cell_counts mz_count_cells(const struct mz_graph *graph);

/* Finds the most cells that can be walked through by the same side of each. */
bool mz_longest_straight(
    const struct mz_graph *graph, uint64_t *longest, struct mz_error *err);

#endif
