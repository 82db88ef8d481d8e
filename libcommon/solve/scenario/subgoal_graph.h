/* solve/scenario/subgoal_graph.h: a map's subgoals, each joined to those that
 * it sees. It also has their distances from a few far-apart landmarks, which
 * bound any other. */
#ifndef MZ_SOLVE_SCENARIO_SUBGOAL_GRAPH_H
#define MZ_SOLVE_SCENARIO_SUBGOAL_GRAPH_H

#include "solve/scenario/buckets.h"
#include "solve/scenario/corners.h"
#include "solve/scenario/cost.h"
#include "solve/scenario/headings.h"

#define MZ_LANDMARKS 8U

struct mz_subgoal {
	struct mz_pos pos;
	uint32_t first_edge; /* its edges end where those of the next begin */
	uint32_t piece;	     /* of the graph; no edge joins two */
	uint8_t walled;	     /* as mz_walled_diagonals() gives them */
};

/* An edge has its headings in its low byte, and above them the number of the
 * subgoal that it leads to. */
static inline uint32_t
mz_edge_target(uint32_t edge)
{
	return edge >> 8;
}

static inline unsigned
mz_edge_headings(uint32_t edge)
{
	return edge & 0xFF;
}

/* All are 0 outside the largest piece. */
struct mz_landmark_costs {
	uint64_t to[MZ_LANDMARKS];
};

struct mz_subgoal_graph {
	struct mz_corners corners;

	/* This has how many subgoals come before each word of their grid. */
	uint32_t *before;

	/* Subgoals are numbered in reading order, and one more ends the last's
	 * edges. */
	struct mz_subgoal *subgoals;
	struct mz_landmark_costs *landmarks;
	uint32_t count, largest_piece;
	uint32_t *edges;
	size_t edge_count, edge_cap;

	bool is_built; /* false if it would have been too large */
};

/* Free the graph whether or not this succeeds. */
bool mz_subgoal_graph_init(struct mz_subgoal_graph *graph,
    const struct mz_grid *map, struct mz_error *err);
void mz_subgoal_graph_free(struct mz_subgoal_graph *graph);

/* Returns the number of the subgoal at a position. */
static inline uint32_t
mz_subgoal_at(const struct mz_subgoal_graph *graph, struct mz_pos pos)
{
	const uint64_t at = mz_grid_index(&graph->corners.subgoals, pos);

	return graph->before[at / 64] +
	    mz_popcount(graph->corners.subgoals.words[at / 64] &
		((UINT64_C(1) << at % 64) - 1));
}

#endif
