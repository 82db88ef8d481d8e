/* maze/graph_flood.h: breadth-first search over a graph, one distance at a
 * time. It is two to three times as fast as maze/bfs.h, partly because it never
 * looks across the side of a cell's parent. */
#ifndef MZ_MAZE_GRAPH_FLOOD_H
#define MZ_MAZE_GRAPH_FLOOD_H

#include "maze/graph.h"

struct mz_graph_flood {
	const struct mz_graph *graph;
	uint8_t *back; /* for each slot: 1 + the side of its parent, or 0 */
	struct mz_list level, next; /* of nodes */
	uint64_t distance, reached;
	bool met_loop; /* it arrived at a reached or blocked cell */
};

/* Free the flood whether or not this succeeds. */
bool mz_graph_flood_init(struct mz_graph_flood *flood,
    const struct mz_graph *graph, struct mz_error *err);

/* Keeps the flood out of a cell. */
void mz_graph_flood_block(struct mz_graph_flood *flood, struct mz_pos place);

/* Adds a cell to the level at distance 0. */
bool mz_graph_flood_source(
    struct mz_graph_flood *flood, struct mz_pos place, struct mz_error *err);

/* Moves on to the next level, which is empty when all has been reached. Cells
 * come in the order of a plain queue that tries their sides in order. */
bool mz_graph_flood_advance(struct mz_graph_flood *flood, struct mz_error *err);

/* Returns the side of a cell's parent. The cell must have been reached, and not
 * be a source itself. */
static inline unsigned
mz_graph_flood_back(const struct mz_graph_flood *flood, struct mz_pos place)
{
	return flood->back[mz_slot_of(flood->graph, place)] - 1U;
}

void mz_graph_flood_free(struct mz_graph_flood *flood);

#endif
