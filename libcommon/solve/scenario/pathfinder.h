/* solve/scenario/pathfinder.h: the searches behind a scenario's lengths. */
#ifndef MZ_SOLVE_SCENARIO_PATHFINDER_H
#define MZ_SOLVE_SCENARIO_PATHFINDER_H

#include "base/bit_grid.h"

/* octile.c: path lengths under the Moving AI benchmark's rule, and a plain A*
 * that finds them. A diagonal step costs the square root of 2, and needs both
 * positions beside it open. */

/* A cost is a length in fixed point, with 32 bits of fraction. Sums of costs
 * have no rounding error, so equal paths tie exactly, and the number of steps
 * of each kind can be recovered from a cost. */
#define MZ_STRAIGHT_COST (UINT64_C(1) << 32)
#define MZ_DIAGONAL_COST UINT64_C(6074001001)
#define MZ_NO_COST UINT64_MAX

/* The octile distance: the cost of the shortest path if there were no walls. */
static inline uint64_t
mz_octile_cost(struct mz_pos a, struct mz_pos b)
{
	const uint32_t dx = mz_abs_diff(a.x, b.x), dy = mz_abs_diff(a.y, b.y);

	return MZ_MAX(dx, dy) * MZ_STRAIGHT_COST +
	    MZ_MIN(dx, dy) * (MZ_DIAGONAL_COST - MZ_STRAIGHT_COST);
}

/* Converts a cost to a length. mz_octile_length() adds up its steps as doubles,
 * and so has rounding errors. This returns false if they could make the two
 * differ in the eighth decimal. */
bool mz_length_of_cost(uint64_t cost, double *length);

#define MZ_ROOT_2 1.4142135623730951

/* Set the grid and zero the rest. Its memory serves one search after another:
 * a cost counts only if its stamp is that of the current search. */
struct mz_octile {
	const struct mz_grid *grid;
	double *cost;
	uint32_t *stamp, search;
	struct mz_octile_entry *heap;
	size_t count, cap;
	uint64_t work; /* entries taken from the heap, in all searches */
};

/* Both positions must be open. The length is negative if there is no way. */
bool mz_octile_length(struct mz_octile *octile, struct mz_pos from,
    struct mz_pos to, double *length, struct mz_error *err);
void mz_octile_free(struct mz_octile *octile);

/* subgoal_graph.c: the simple subgoal graph of a map.
 *
 * A subgoal is an open position diagonal to a convex corner of wall. A shortest
 * path need bend nowhere else. One position "sees" another if the paths between
 * them that would be shortest without walls are all clear, and pass no other
 * subgoal. The graph joins each subgoal to those that it sees. */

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

#define MZ_SUBGOAL_BITS 24U

struct mz_subgoal {
	struct mz_pos pos;
	uint32_t first_edge; /* its edges end where those of the next begin */
	uint32_t component;  /* the pathfinder numbers these from 1 */
	uint8_t walled;	     /* the diagonal headings that meet a wall */
};

struct mz_subgoal_edge {
	unsigned headings : 8, target : MZ_SUBGOAL_BITS;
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
	uint32_t count;
	struct mz_subgoal_edge *edges;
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

/* pathfinder.c: the lengths of many shortest paths on one map.
 *
 * It uses the plain A* until the work done and expected is about what building
 * a subgoal graph would cost. It then builds one, and uses A* on that. Either
 * way a length has the same eight decimals. */

/* Each component of the graph has this many subgoals as landmarks. They lie far
 * apart, and the costs to them give A* its lower bounds. */
#define MZ_LANDMARKS 8U

/* A bucket queue of subgoals, in rough order of cost.
 *
 * Costs that differ only in their lowest bits share a bucket, which is a stack.
 * That is faster than a heap, and on a plateau of equal costs it goes deep
 * instead of expanding everything. As the order is not exact, a search must
 * expand a subgoal again if its cost falls. */
struct mz_buckets {
	/* Each bucket is a linked list. A link's low MZ_SUBGOAL_BITS are a
	 * subgoal. The bits above are the index of the next link plus one, or 0
	 * at the end. A head has only those upper bits. */
	struct mz_list heads, links;
	uint64_t floor; /* no cost is less than this */
};

/* Set `plain.grid` to the map, and zero the rest. */
struct mz_pathfinder {
	struct mz_octile plain;

	/* This is the work of plain searches that building a graph would cost,
	 * or 0 until that has been estimated. */
	uint64_t graph_work;

	/* These count problems. The caller may set `upcoming` to how many are
	 * known to follow. */
	uint64_t answered, upcoming;

	bool has_tried_graph;
	struct mz_subgoal_graph graph;
	uint64_t (*landmarks)[MZ_LANDMARKS]; /* each subgoal's costs to them */

	/* The current search of the graph. Its memory serves the next too. */
	bool has_goal; /* without one, it is Dijkstra's search */
	struct mz_pos goal;
	uint64_t from_goal[MZ_LANDMARKS];
	uint64_t best; /* the least cost of the paths found */
	struct mz_error *err;
	struct mz_subgoal_label *labels;
	uint64_t stamp;
	struct mz_buckets open;
	struct mz_list near_start, near_goal; /* the subgoals that join them */
};

/* Both positions must be open. The length is negative if there is no way. */
bool mz_find_length(struct mz_pathfinder *finder, struct mz_pos start,
    struct mz_pos goal, double *length, struct mz_error *err);
void mz_pathfinder_free(struct mz_pathfinder *finder);

#endif
