#include "solve/scenario/pathfinder.h"

/* No graph is built past these limits. In some maps, the number of edges would
 * be the square of the number of subgoals. */
#define MAX_EDGES_PER_POSITION 8U
#define MAX_SUBGOALS (UINT32_C(1) << MZ_SUBGOAL_BITS)
#define MAX_EDGES (UINT32_C(1) << 30)

/* A search for the subgoals that one position sees. */
struct scan {
	const struct mz_subgoal_graph *graph;
	struct mz_list *seen;
	struct mz_error *err;
};

/* Returns which of the 64 positions in a word of the map are subgoals. */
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

static bool
find_subgoals(struct mz_subgoal_graph *graph, struct mz_error *err)
{
	const struct mz_grid *map = graph->map;
	struct mz_grid *is_subgoal = &graph->is_subgoal;
	uint32_t count = 0;

	if (!mz_grid_copy(&graph->ordinary, map, err) ||
	    !mz_grid_init(is_subgoal, map->width, map->height, err) ||
	    !mz_grid_init(
		&graph->ordinary_transposed, map->height, map->width, err))
		return false;
	graph->before = mz_alloc(is_subgoal->cap, sizeof *graph->before, err);
	if (graph->before == NULL)
		return false;
	for (size_t i = map->stride; i < map->stride * (map->height + 1); i++) {
		is_subgoal->words[i] = subgoals_in(map, map->words + i);
		graph->ordinary.words[i] ^= is_subgoal->words[i];
		graph->before[i] = count;
		count += mz_popcount(is_subgoal->words[i]);
	}
	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(&graph->ordinary, &pos);
	     pos.x++)
		mz_grid_set(&graph->ordinary_transposed,
		    (struct mz_pos){ pos.y, pos.x });
	return true;
}

/* Returns the number of the subgoal at a position. */
static inline uint32_t
subgoal_at(const struct mz_subgoal_graph *graph, struct mz_pos pos)
{
	const uint64_t at = mz_grid_index(&graph->is_subgoal, pos);

	return graph->before[at / 64] +
	    mz_popcount(graph->is_subgoal.words[at / 64] &
		((UINT64_C(1) << at % 64) - 1));
}

/* Counts the steps to the nearest wall or subgoal in a direction. The zeros
 * around a grid end every scan. */
static uint32_t
clearance(const struct mz_subgoal_graph *graph, struct mz_pos pos, unsigned dir)
{
	const bool is_across = dir == MZ_EAST || dir == MZ_WEST;
	const struct mz_grid *ordinary =
	    is_across ? &graph->ordinary : &graph->ordinary_transposed;
	const uint64_t from = mz_grid_index(
	    ordinary, is_across ? pos : (struct mz_pos){ pos.y, pos.x });
	uint64_t at, stops;

	if (dir == MZ_EAST || dir == MZ_SOUTH) {
		for (at = from + 1;
		     (stops = ~ordinary->words[at / 64] >> at % 64) == 0;)
			at = (at | 63) + 1;
		return (uint32_t)(at + mz_lowest_bit(stops) - from);
	}
	for (at = from - 1;
	     (stops = ~ordinary->words[at / 64] << (63 - at % 64)) == 0;)
		at = (at & ~UINT64_C(63)) - 1;
	return (uint32_t)(from - at + 64 - mz_bit_length(stops));
}

static bool
add_if_subgoal(const struct scan *scan, struct mz_pos pos)
{
	return !mz_grid_get(&scan->graph->is_subgoal, pos) ||
	    mz_list_push(scan->seen, subgoal_at(scan->graph, pos), scan->err);
}

/* Looks along `dir` for a subgoal that is under *limit steps away, and lowers
 * *limit to the first wall or subgoal, which hides what lies behind it. */
static bool
scan_straight(
    const struct scan *scan, struct mz_pos pos, unsigned dir, uint32_t *limit)
{
	const struct mz_pos unit = mz_step((struct mz_pos){ 0, 0 }, dir);
	uint32_t steps;

	if (*limit == 1)
		return true;
	steps = clearance(scan->graph, pos, dir);
	if (steps >= *limit)
		return true;
	*limit = steps;
	return add_if_subgoal(scan,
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

/* Goes along the diagonal between `first` and the next direction clockwise, and
 * scans in both directions from each position. `clearances` has how far each
 * direction is clear from `pos`. */
static bool
scan_diagonal(const struct scan *scan, struct mz_pos pos, unsigned first,
    const uint32_t clearances[MZ_DIRS])
{
	const unsigned second = (first + 1) % MZ_DIRS;
	uint32_t limits[] = { clearances[first], clearances[second] };

	while (step_diagonally(scan->graph->map, &pos, first, second)) {
		if (!mz_grid_get(&scan->graph->ordinary, pos))
			return add_if_subgoal(scan, pos);
		if (!scan_straight(scan, pos, first, &limits[0]) ||
		    !scan_straight(scan, pos, second, &limits[1]))
			return false;
	}
	return true;
}

/* Replaces a list with the numbers of the subgoals that an open position sees.
 */
static bool
list_seen(const struct mz_subgoal_graph *graph, struct mz_pos from,
    struct mz_list *seen, struct mz_error *err)
{
	const struct scan scan = { graph, seen, err };
	uint32_t clearances[MZ_DIRS];

	seen->count = 0;
	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		clearances[dir] = UINT32_MAX;
		if (!scan_straight(&scan, from, dir, &clearances[dir]))
			return false;
	}
	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		if (!scan_diagonal(&scan, from, dir, clearances))
			return false;
	return true;
}

bool
mz_connect_to_graph(const struct mz_subgoal_graph *graph, struct mz_pos pos,
    struct mz_list *subgoals, struct mz_error *err)
{
	subgoals->count = 0;
	if (mz_grid_get(&graph->is_subgoal, pos))
		return mz_list_push(subgoals, subgoal_at(graph, pos), err);
	return list_seen(graph, pos, subgoals, err);
}

bool
mz_is_clear_path(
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
	const struct mz_grid *map = graph->map;
	const uint64_t area = (uint64_t)map->width * map->height;
	const uint64_t limit = MZ_MIN(MAX_EDGES_PER_POSITION * area, MAX_EDGES);
	struct mz_subgoal *const subgoals = graph->subgoals, *end = subgoals;
	struct mz_list seen = { 0 };
	bool ok = true;

	for (struct mz_pos pos = { 0, 0 };
	     mz_grid_seek(&graph->is_subgoal, &pos); pos.x++)
		*end++ = (struct mz_subgoal){ pos,
			.walled = (uint8_t)walled_diagonals(map, pos) };
	for (struct mz_subgoal *from = subgoals;
	     ok && graph->edge_count <= limit && from < end; from++) {
		ok = list_seen(graph, from->pos, &seen, err);
		for (size_t i = 0; ok && i < seen.count; i++) {
			const uint32_t to = (uint32_t)seen.items[i];
			const uint8_t headings = (uint8_t)mz_headings_between(
			    from->pos, subgoals[to].pos);

			ok = MZ_APPEND(graph->edges, graph->edge_count,
			    graph->edge_cap, err,
			    (struct mz_subgoal_edge){
				headings, to % MAX_SUBGOALS });
		}
		from[1].first_edge = (uint32_t)graph->edge_count;
	}
	graph->is_built = graph->edge_count <= limit;
	mz_free(seen.items);
	return ok;
}

bool
mz_subgoal_graph_init(struct mz_subgoal_graph *graph, const struct mz_grid *map,
    struct mz_error *err)
{
	const uint64_t count = mz_count_subgoals(map);

	*graph =
	    (struct mz_subgoal_graph){ .map = map, .count = (uint32_t)count };
	if (count > MAX_SUBGOALS)
		return true;
	if (!find_subgoals(graph, err))
		return false;
	graph->subgoals = mz_alloc(count + 1, sizeof *graph->subgoals, err);
	return graph->subgoals != NULL && join_subgoals(graph, err);
}

void
mz_subgoal_graph_free(struct mz_subgoal_graph *graph)
{
	mz_grid_free(&graph->is_subgoal);
	mz_grid_free(&graph->ordinary);
	mz_grid_free(&graph->ordinary_transposed);
	mz_free(graph->before);
	mz_free(graph->subgoals);
	mz_free(graph->edges);
}
