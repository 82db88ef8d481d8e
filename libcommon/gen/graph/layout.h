/* gen/graph/layout.h: which places of a graph have cells. Every floor has the
 * same, and each maze of a batch starts from a copy. */
#ifndef MZ_GEN_GRAPH_LAYOUT_H
#define MZ_GEN_GRAPH_LAYOUT_H

#include "maze/graph.h"

/* What was done to make a mask connected: how many specks were dropped, and how
 * many bridges were added. Set the first three, and zero the rest. */
struct mz_mask_repair {
	bool keeps_specks;     /* as the dots of letters must be kept */
	bool has_thin_bridges; /* as those that cut through letters must be */
	bool has_low_bridges;  /* the lowest of equals, as in handwriting */
	uint64_t specks, bridges;
};

/* Each takes a graph that has been measured, and makes its places and cells. */
bool mz_lay_all_cells(struct mz_graph *graph, struct mz_error *err);

/* The tiling must have the shape, and the graph the size that fits it. */
bool mz_lay_cells_in_shape(struct mz_graph *graph, enum mz_figure_shape shape,
    uint32_t side, struct mz_error *err);

/* The mask is stretched over a floor, and repaired if it is not connected. An
 * empty mask is refused. */
bool mz_lay_cells_in_mask(struct mz_graph *graph, const struct mz_grid *mask,
    struct mz_mask_repair *repair, struct mz_error *err);

#endif
