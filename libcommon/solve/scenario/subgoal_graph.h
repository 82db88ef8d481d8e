/* solve/scenario/subgoal_graph.h: the simple subgoal graph of a map, with
 * distances to a few far-apart landmarks, which give A* its lower bounds.
 *
 * A subgoal is an open position diagonal to a convex corner of wall. A shortest
 * path need bend nowhere else. One position "sees" another if the paths between
 * them that would be shortest without walls are all clear, and pass no other
 * subgoal. The graph joins each subgoal to those that it sees. */
#ifndef MZ_SOLVE_SCENARIO_SUBGOAL_GRAPH_H
#define MZ_SOLVE_SCENARIO_SUBGOAL_GRAPH_H

#include "solve/scenario/buckets.h"
#include "solve/scenario/octile.h"

/* A set of headings has bit 0 for north, and the other seven clockwise. This
 * returns those of the shortest paths between two positions if there were no
 * walls: a diagonal, a straight one, or both. */
static inline unsigned
mz_headings_between(struct mz_pos from, struct mz_pos to)
{
	const uint32_t dx = mz_abs_diff(from.x, to.x),
		       dy = mz_abs_diff(from.y, to.y);
	const unsigned across = to.x > from.x ? 2 : 6,
		       down = to.y > from.y ? 4 : 0;
	const unsigned diagonal =
	    across == 6 && down == 0 ? 7 : (across + down) / 2;

	return (unsigned)(dx > dy) << across | (unsigned)(dy > dx) << down |
	    (unsigned)(dx > 0 && dy > 0) << diagonal;
}

#define MZ_LANDMARKS 8U

struct mz_subgoal {
	struct mz_pos pos;
	uint32_t first_edge; /* its edges end where those of the next begin */
	uint32_t component;  /* equal in subgoals that are connected */
	uint8_t walled;	     /* the diagonal headings that meet a wall */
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

/* A subgoal's cost to each landmark. All are 0 outside the largest
 * component. */
struct mz_landmark_costs {
	uint64_t to[MZ_LANDMARKS];
};

struct mz_subgoal_graph {
	const struct mz_grid *map;
	struct mz_grid is_subgoal;

	/* The open positions that are not subgoals. The second is transposed,
	 * so that columns too can be scanned by words. */
	struct mz_grid ordinary, ordinary_transposed;

	/* For each word of `is_subgoal`, how many subgoals come before it. */
	uint32_t *before;

	/* Subgoals are numbered in reading order. A sentinel follows them, to
	 * mark where the edges of the last one end. */
	struct mz_subgoal *subgoals;
	struct mz_landmark_costs *landmarks;
	uint32_t count, largest_component;
	uint32_t *edges;
	size_t edge_count, edge_cap;

	bool is_built; /* false if it would have been too large */
};

uint64_t mz_count_subgoals(const struct mz_grid *map);

/* Free the graph whether or not this succeeds. */
bool mz_subgoal_graph_init(struct mz_subgoal_graph *graph,
    const struct mz_grid *map, struct mz_error *err);
void mz_subgoal_graph_free(struct mz_subgoal_graph *graph);

/* Replaces a list with the numbers of the subgoals that join an open position
 * to the graph: itself if it is a subgoal, and otherwise all that it sees. */
bool mz_connect_to_graph(const struct mz_subgoal_graph *graph,
    struct mz_pos pos, struct mz_list *subgoals, struct mz_error *err);

/* Whether the path that goes diagonally and then straight is clear. */
bool mz_is_clear_path(
    const struct mz_grid *map, struct mz_pos from, struct mz_pos to);

#endif
