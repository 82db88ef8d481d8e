#include "solve/scenario/subgoal_graph.h"

/* Some maps would have edges as the square of their subgoals. */
#define MOST_EDGES_A_POSITION 8U
#define MOST_SUBGOALS (UINT32_C(1) << MZ_SUBGOAL_BITS)
#define MOST_EDGES (UINT32_C(1) << 30)

static bool
number_subgoals(struct mz_subgoal_graph *graph, struct mz_error *err)
{
	const struct mz_grid *subgoals = &graph->corners.subgoals;

	graph->before = mz_alloc(subgoals->cap, sizeof *graph->before, err);
	for (size_t i = 1; graph->before != NULL && i < subgoals->cap; i++)
		graph->before[i] =
		    graph->before[i - 1] + mz_popcount(subgoals->words[i - 1]);
	return graph->before != NULL;
}

static bool
add_edges(struct mz_subgoal_graph *graph, struct mz_pos from,
    const struct mz_list *seen, struct mz_error *err)
{
	uint32_t *edges = mz_grow(graph->edges, &graph->edge_cap,
	    (uint64_t)graph->edge_count + seen->count, sizeof *edges, err);

	if (edges == NULL)
		return false;
	graph->edges = edges;
	for (size_t i = 0; i < seen->count; i++)
		edges[graph->edge_count++] =
		    mz_subgoal_at(graph, mz_pos_of(seen->items[i])) << 8 |
		    mz_headings_between(from, mz_pos_of(seen->items[i]));
	return true;
}

static bool
join_subgoals(struct mz_subgoal_graph *graph, struct mz_error *err)
{
	const struct mz_grid *subgoals = &graph->corners.subgoals;
	const uint64_t most = MZ_MIN((uint64_t)MOST_EDGES_A_POSITION *
		subgoals->width * subgoals->height,
	    MOST_EDGES);
	struct mz_subgoal *next = graph->subgoals;
	struct mz_list seen = { 0 };
	bool ok = true;

	for (struct mz_pos pos = { 0, 0 };
	     ok && graph->edge_count <= most && mz_grid_seek(subgoals, &pos);
	     pos.x++) {
		*next++ = (struct mz_subgoal){ pos, (uint32_t)graph->edge_count,
			0,
			(uint8_t)mz_walled_diagonals(graph->corners.map, pos) };
		ok = mz_list_seen(&graph->corners, pos, &seen, err) &&
		    add_edges(graph, pos, &seen, err);
	}
	next->first_edge = (uint32_t)graph->edge_count;
	graph->is_built = graph->edge_count <= most;
	mz_free(seen.items);
	return ok;
}

/* Gives a piece to all that a subgoal reaches, and counts them. The queue has
 * room for all. */
static uint32_t
mark_piece(
    const struct mz_subgoal_graph *graph, uint32_t first, uint64_t *queue)
{
	struct mz_subgoal *subgoals = graph->subgoals;
	uint32_t count = 0;

	subgoals[first].piece = first + 1;
	queue[count++] = first;
	for (uint32_t i = 0; i < count; i++) {
		const struct mz_subgoal *from = &subgoals[queue[i]];

		for (uint32_t edge = from->first_edge;
		     edge < from[1].first_edge; edge++) {
			const uint32_t to = mz_edge_target(graph->edges[edge]);

			if (subgoals[to].piece == 0) {
				subgoals[to].piece = first + 1;
				queue[count++] = to;
			}
		}
	}
	return count;
}

/* Returns a subgoal of the largest piece. */
static uint32_t
mark_pieces(const struct mz_subgoal_graph *graph, uint64_t *queue)
{
	uint32_t largest = 0, most = 0;

	for (uint32_t i = 0; i < graph->count; i++) {
		const uint32_t size = graph->subgoals[i].piece == 0 ?
		    mark_piece(graph, i, queue) :
		    0;

		if (size > most) {
			most = size;
			largest = i;
		}
	}
	return largest;
}

/* This is Dijkstra's search. No edge is shorter than a bucket is wide, so a
 * subgoal's cost is final when it is first taken. */
static bool
measure_from(const struct mz_subgoal_graph *graph, uint32_t source,
    uint64_t *costs, struct mz_buckets *buckets, struct mz_error *err)
{
	uint32_t nearest;

	for (uint32_t i = 0; i < graph->count; i++)
		costs[i] = MZ_NO_COST;
	costs[source] = 0;
	mz_buckets_reset(buckets, 0, mz_lowest_bit(MZ_STRAIGHT_COST));
	if (!mz_buckets_add(buckets, 0, source, err))
		return false;
	while (mz_buckets_take(buckets, MZ_NO_COST, &nearest)) {
		const struct mz_subgoal *from = &graph->subgoals[nearest];

		if (costs[nearest] / MZ_STRAIGHT_COST < buckets->current)
			continue;
		for (uint32_t edge = from->first_edge;
		     edge < from[1].first_edge; edge++) {
			const uint32_t to = mz_edge_target(graph->edges[edge]);
			const uint64_t cost = costs[nearest] +
			    mz_open_ground_cost(
				from->pos, graph->subgoals[to].pos);
			const bool is_listed = cost / MZ_STRAIGHT_COST ==
			    costs[to] / MZ_STRAIGHT_COST;

			if (cost >= costs[to])
				continue;
			costs[to] = cost;
			if (!is_listed &&
			    !mz_buckets_add(buckets, cost, to, err))
				return false;
		}
	}
	return true;
}

/* Keeps the costs from a landmark, and returns the subgoal that is farthest
 * from all so far. */
static uint32_t
keep_landmark(const struct mz_subgoal_graph *graph, unsigned landmark,
    const uint64_t *costs)
{
	uint32_t farthest = 0;
	uint64_t most = 0;

	for (uint32_t i = 0; i < graph->count; i++) {
		uint64_t *to = graph->landmarks[i].to, least = MZ_NO_COST;

		to[landmark] = costs[i] != MZ_NO_COST ? costs[i] : 0;
		for (unsigned earlier = 0; earlier <= landmark; earlier++)
			least = MZ_MIN(least, to[earlier]);
		if (least > most) {
			most = least;
			farthest = i;
		}
	}
	return farthest;
}

/* The first landmark is the subgoal that is first in reading order, and so on
 * an edge. */
static bool
place_landmarks(struct mz_subgoal_graph *graph, struct mz_error *err)
{
	uint64_t *costs = mz_alloc(graph->count, sizeof *costs, err);
	struct mz_buckets buckets = { 0 };
	bool ok = costs != NULL;
	uint32_t next = ok ? mark_pieces(graph, costs) : 0;

	graph->largest_piece = graph->subgoals[next].piece;
	for (unsigned landmark = 0;
	     ok && graph->count > 0 && landmark < MZ_LANDMARKS; landmark++) {
		ok = measure_from(graph, next, costs, &buckets, err);
		next = keep_landmark(graph, landmark, costs);
	}
	mz_buckets_free(&buckets);
	mz_free(costs);
	return ok;
}

bool
mz_subgoal_graph_init(struct mz_subgoal_graph *graph, const struct mz_grid *map,
    struct mz_error *err)
{
	const uint64_t count = mz_count_subgoals(map);

	*graph = (struct mz_subgoal_graph){ .count = (uint32_t)count };
	if (count > MOST_SUBGOALS)
		return true;
	if (!mz_corners_init(&graph->corners, map, err) ||
	    !number_subgoals(graph, err))
		return false;
	graph->subgoals = mz_alloc(count + 1, sizeof *graph->subgoals, err);
	graph->landmarks = mz_alloc(count, sizeof *graph->landmarks, err);
	if (graph->subgoals == NULL || graph->landmarks == NULL ||
	    !join_subgoals(graph, err))
		return false;
	return !graph->is_built || place_landmarks(graph, err);
}

void
mz_subgoal_graph_free(struct mz_subgoal_graph *graph)
{
	mz_corners_free(&graph->corners);
	mz_free(graph->before);
	mz_free(graph->subgoals);
	mz_free(graph->landmarks);
	mz_free(graph->edges);
}
