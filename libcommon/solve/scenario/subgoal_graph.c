#include "solve/scenario/subgoal_graph.h"

/* The subgoals of a map, and which of them a position
 * sees.
 *
 * A subgoal is an open position diagonal to a convex corner of wall. A shortest
 * walk need bend nowhere else. One position sees another if the shortest walks
 * between them over open ground are all clear, and pass no other subgoal. */

struct scan {
	const struct mz_corners *corners;
	struct mz_list *seen;
	struct mz_error *err;
};

static uint64_t
subgoals_in(const struct mz_grid *map, const uint64_t *word)
{
	const struct mz_around here = mz_grid_around(map, word);
	const uint64_t *below = word + map->stride, *above = word - map->stride;
	const uint64_t *const first = map->words,
			      *const last =
				  mz_grid_row(map, map->height + 1) - 1;
	const uint64_t north_west =
	    *above << 1 | (above > first ? above[-1] >> 63 : 0);
	const uint64_t north_east = *above >> 1 | above[1] << 63;
	const uint64_t south_west = *below << 1 | below[-1] >> 63;
	const uint64_t south_east =
	    *below >> 1 | (below < last ? below[1] << 63 : 0);

	return *word &
	    ((here.north & here.west & ~north_west) |
		(here.north & here.east & ~north_east) |
		(here.south & here.west & ~south_west) |
		(here.south & here.east & ~south_east));
}

uint64_t
mz_count_subgoals(const struct mz_grid *map)
{
	const uint64_t *end = mz_grid_row(map, map->height);
	uint64_t count = 0;

	for (const uint64_t *word = mz_grid_row(map, 0); word < end; word++)
		count += mz_popcount(subgoals_in(map, word));
	return count;
}

/* Free the corners whether or not this succeeds. */
static bool
corners_init(
    struct mz_corners *corners, const struct mz_grid *map, struct mz_error *err)
{
	*corners = (struct mz_corners){ .map = map };
	if (!mz_grid_copy(&corners->plain, map, err) ||
	    !mz_grid_init(&corners->subgoals, map->width, map->height, err) ||
	    !mz_grid_init(&corners->plain_down, map->height, map->width, err))
		return false;
	for (size_t i = map->stride; i < map->stride * (map->height + 1); i++) {
		corners->subgoals.words[i] = subgoals_in(map, map->words + i);
		corners->plain.words[i] ^= corners->subgoals.words[i];
	}
	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(&corners->plain, &pos);
	     pos.x++)
		mz_grid_set(
		    &corners->plain_down, (struct mz_pos){ pos.y, pos.x });
	return true;
}

static void
corners_free(struct mz_corners *corners)
{
	mz_grid_free(&corners->subgoals);
	mz_grid_free(&corners->plain);
	mz_grid_free(&corners->plain_down);
}

/* Counts the steps to the nearest wall or subgoal in a direction. The zeros
 * around a grid end every scan. */
static uint32_t
steps_to_stop(const struct mz_corners *corners, struct mz_pos pos, unsigned dir)
{
	const bool is_across = dir == MZ_EAST || dir == MZ_WEST;
	const struct mz_grid *plain =
	    is_across ? &corners->plain : &corners->plain_down;
	const uint64_t from = mz_grid_index(
	    plain, is_across ? pos : (struct mz_pos){ pos.y, pos.x });
	uint64_t at, stops;

	if (dir == MZ_EAST || dir == MZ_SOUTH) {
		for (at = from + 1;
		     (stops = ~plain->words[at / 64] >> at % 64) == 0;)
			at = (at | 63) + 1;
		return (uint32_t)(at + mz_lowest_bit(stops) - from);
	}
	for (at = from - 1;
	     (stops = ~plain->words[at / 64] << (63 - at % 64)) == 0;)
		at = (at & ~UINT64_C(63)) - 1;
	return (uint32_t)(from - at + 64 - mz_bit_length(stops));
}

static bool
note_if_subgoal(const struct scan *scan, struct mz_pos pos)
{
	return !mz_grid_get(&scan->corners->subgoals, pos) ||
	    mz_list_push(scan->seen, mz_node_at(pos), scan->err);
}

/* Looks straight on from a position. What is *limit steps away or more is
 * hidden, and what is found hides more. */
static bool
look_along(
    const struct scan *scan, struct mz_pos pos, unsigned dir, uint32_t *limit)
{
	const struct mz_pos unit = mz_step((struct mz_pos){ 0, 0 }, dir);
	uint32_t steps;

	if (*limit == 1)
		return true;
	steps = steps_to_stop(scan->corners, pos, dir);
	if (steps >= *limit)
		return true;
	*limit = steps;
	return note_if_subgoal(scan,
	    (struct mz_pos){ pos.x + steps * unit.x, pos.y + steps * unit.y });
}

/* Takes a diagonal step, if that cuts no corner. */
static bool
step_diagonally(const struct mz_grid *map, struct mz_pos *pos, unsigned first,
    unsigned second)
{
	const bool has_room = mz_grid_get(map, mz_step(*pos, first)) &&
	    mz_grid_get(map, mz_step(*pos, second));

	*pos = mz_step(mz_step(*pos, first), second);
	return has_room && mz_grid_get(map, *pos);
}

/* Goes along the diagonal between a direction and the next, and looks both
 * those ways from each position. `reach` has how far each way is clear from the
 * first. */
static bool
sweep(const struct scan *scan, struct mz_pos pos, unsigned first,
    const uint32_t reach[MZ_DIRS])
{
	const unsigned second = (first + 1) % MZ_DIRS;
	uint32_t limits[] = { reach[first], reach[second] };

	while (step_diagonally(scan->corners->map, &pos, first, second)) {
		if (!mz_grid_get(&scan->corners->plain, pos))
			return note_if_subgoal(scan, pos);
		if (!look_along(scan, pos, first, &limits[0]) ||
		    !look_along(scan, pos, second, &limits[1]))
			return false;
	}
	return true;
}

bool
mz_list_seen(const struct mz_corners *corners, struct mz_pos from,
    struct mz_list *seen, struct mz_error *err)
{
	const struct scan scan = { corners, seen, err };
	uint32_t reach[MZ_DIRS];

	seen->count = 0;
	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		reach[dir] = UINT32_MAX;
		if (!look_along(&scan, from, dir, &reach[dir]))
			return false;
	}
	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		if (!sweep(&scan, from, dir, reach))
			return false;
	return true;
}

bool
mz_is_clear_walk(
    const struct mz_grid *map, struct mz_pos from, struct mz_pos to)
{
	const unsigned across = to.x > from.x ? MZ_EAST : MZ_WEST;
	const unsigned down = to.y > from.y ? MZ_SOUTH : MZ_NORTH;

	while (from.x != to.x && from.y != to.y)
		if (!step_diagonally(map, &from, across, down))
			return false;
	while (!mz_pos_equals(from, to) && mz_grid_get(map, from))
		from = mz_step(from, from.x != to.x ? across : down);
	return mz_grid_get(map, from);
}

/* A map's subgoals, each joined to those that
 * it sees. It also has their distances from a few far-apart landmarks, which
 * bound any other. */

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

/* Returns the diagonal headings in which there is a wall next to a position. */
static inline unsigned
walled_diagonals(const struct mz_grid *map, struct mz_pos pos)
{
	unsigned walled = 0;

	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		walled |= (unsigned)!mz_grid_get(map,
			      mz_step(mz_step(pos, dir), (dir + 1) % MZ_DIRS))
		    << (2 * dir + 1);
	return walled;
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
			0, (uint8_t)walled_diagonals(graph->corners.map, pos) };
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
	if (!corners_init(&graph->corners, map, err) ||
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
	corners_free(&graph->corners);
	mz_free(graph->before);
	mz_free(graph->subgoals);
	mz_free(graph->landmarks);
	mz_free(graph->edges);
}
