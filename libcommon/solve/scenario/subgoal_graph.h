/* solve/scenario/subgoal_graph.h: a map's subgoals, each joined to those that
 * it sees. It also has their distances from a few far-apart landmarks, which
 * bound any other. */
#ifndef MZ_SOLVE_SCENARIO_SUBGOAL_GRAPH_H
#define MZ_SOLVE_SCENARIO_SUBGOAL_GRAPH_H

#include "base/bit_grid.h"
#include "solve/scenario/buckets.h"
#include "solve/scenario/octile.h"

/* Sets of the eight ways to step, and the turns that
 * a shortest walk can make. Bit 0 is north, and the rest follow clockwise. */

/* Returns the headings of the shortest walks between two positions over open
 * ground: a diagonal, a straight one, or both. */
static inline unsigned
mz_headings_between(struct mz_pos from, struct mz_pos to)
{
	const uint32_t dx = mz_apart(from.x, to.x), dy = mz_apart(from.y, to.y);
	const unsigned across = to.x > from.x ? 2 : 6,
		       down = to.y > from.y ? 4 : 0;
	const unsigned diagonal =
	    across == 6 && down == 0 ? 7 : (across + down) / 2;

	return (unsigned)(dx > dy) << across | (unsigned)(dy > dx) << down |
	    (unsigned)(dx > 0 && dy > 0) << diagonal;
}

/* Turns each heading of a set clockwise by so many eighths, from 1 to 7. */
static inline unsigned
mz_turn_headings(unsigned headings, unsigned eighths)
{
	return (headings << eighths | headings >> (8 - eighths)) & 0xFF;
}

/* Returns the headings on which no shortest walk leaves a position, if it could
 * have come in on any of `arrivals`. A turn of more than an eighth can always
 * be cut short, unless it is a quarter turn round the corner of a wall. */
static inline unsigned
mz_wasteful_headings(unsigned arrivals, unsigned walled)
{
	const unsigned right =
	    mz_turn_headings(arrivals, 2) & ~mz_turn_headings(walled, 7);
	const unsigned left =
	    mz_turn_headings(arrivals, 6) & ~mz_turn_headings(walled, 1);

	return right | left | mz_turn_headings(arrivals, 3) |
	    mz_turn_headings(arrivals, 4) | mz_turn_headings(arrivals, 5);
}

/* The subgoals of a map, and which of them a position
 * sees.
 *
 * A subgoal is an open position diagonal to a convex corner of wall. A shortest
 * walk need bend nowhere else. One position sees another if the shortest walks
 * between them over open ground are all clear, and pass no other subgoal. */

struct mz_corners {
	const struct mz_grid *map;
	struct mz_grid subgoals;

	/* These have the open positions that are no subgoals. In the second,
	 * rows and columns are swapped, so that a column too can be scanned by
	 * words. */
	struct mz_grid plain, plain_down;
};

uint64_t mz_count_subgoals(const struct mz_grid *map);

/* Replaces a list with the nodes of the subgoals that an open position sees. */
bool mz_list_seen(const struct mz_corners *corners, struct mz_pos from,
    struct mz_list *seen, struct mz_error *err);

/* Whether the walk that goes diagonally and then straight is clear. */
bool mz_is_clear_walk(
    const struct mz_grid *map, struct mz_pos from, struct mz_pos to);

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
