/* The shortest winning walk, by dynamic programming over sets of boxes, as in
 * the Held-Karp algorithm.
 *
 * A quest's boxes, doors and start are its stops. One search from each stop,
 * with the doors shut, gives the length of the leg to every other. The best
 * tour is then a shortest path over the states, which are pairs of (boxes
 * emptied, stop). To turn the tour into a route, each of its legs is searched
 * again. Pickups are treated as boxes that must all be emptied before a goal
 * counts. */
#include "solve/tour.h"

#include "maze/ends.h"
#include "maze/search.h"
#include "maze/walk.h"

#define MAX_BOXES 16U
#define MAX_DOORS 32U
#define MAX_STOPS (MAX_BOXES + MAX_DOORS + 1)

/* The best path that is known to a state. */
struct label {
	uint64_t moves;
	size_t previous_state;
};

/* A set of boxes has bit i for stop i. */
struct tour {
	struct mz_stops stops;
	size_t count;		       /* of the stops, without the goal */
	uint32_t opened_by[MAX_STOPS]; /* the boxes with a door's item */

	/* A state's number is its set of boxes times `count`, plus its stop. */
	struct label *labels; /* one for each state */
	uint64_t fewest;   /* the moves of the best tour, or MZ_UNREACHABLE */
	size_t last_state; /* from which that tour goes to a goal */
};

/* Lists the stops, and gives `near` the nodes where a leg may end: the stops,
 * the goals, and the nodes beside the doors. */
static bool
list_stops(
    struct mz_stops *stops, struct mz_node_set *near, struct mz_error *err)
{
	const struct mz_player *player = stops->player;
	const struct mz_quest *quest = &player->maze->quest;
	const bool is_quest = player->objective == MZ_OPEN_DOORS;
	struct mz_list *nodes = &stops->nodes;
	bool ok = mz_maze_goal_set(player->maze, near, err);

	for (uint64_t node = 0;
	     ok && !is_quest && mz_node_set_seek(&player->pickups, &node);
	     node++)
		ok = mz_list_push(nodes, node, err);
	for (size_t i = 0; ok && is_quest && i < quest->boxes.count; i++)
		ok = mz_list_push(nodes, quest->boxes.items[i].node, err);
	stops->boxes = nodes->count;
	for (size_t i = 0; ok && is_quest && i < quest->doors.count; i++) {
		const uint64_t door = quest->doors.items[i].node;
		struct mz_move moves[MZ_MAX_SIDES];

		for (unsigned k = mz_moves(player->maze, door, moves); k > 0;
		     k--)
			mz_node_set_add(near, moves[k - 1].to);
		ok = mz_list_push(nodes, door, err);
	}
	stops->start = nodes->count;
	ok = ok && mz_list_push(nodes, player->node, err);
	for (size_t i = 0; ok && i < nodes->count; i++)
		mz_node_set_add(near, nodes->items[i]);
	return ok;
}

/* Records the legs that end at `node`, or at a door beside it. The search never
 * enters a door, so a door is one step further than the node beside it. */
static void
record_legs(const struct mz_stops *stops, uint64_t *legs, uint64_t node,
    uint64_t distance)
{
	const uint64_t *nodes = stops->nodes.items;
	const size_t after = mz_count_at_most(nodes, stops->boxes, node);
	struct mz_move moves[MZ_MAX_SIDES];
	const unsigned count = mz_moves(stops->player->maze, node, moves);

	if (after > 0 && nodes[after - 1] == node)
		legs[after - 1] = distance;
	if (node == nodes[stops->start])
		legs[stops->start] = distance;
	if (mz_node_set_has(&stops->player->goals, node))
		legs[stops->start + 1] =
		    MZ_MIN(legs[stops->start + 1], distance);
	for (size_t door = stops->boxes; door < stops->start; door++)
		for (unsigned i = 0; i < count; i++)
			if (moves[i].to == nodes[door])
				legs[door] = MZ_MIN(legs[door], distance + 1);
}

/* Begins a search from a node, with every door shut but those on that node and
 * on `open`. Free the search whether or not this succeeds. */
static bool
begin_search(const struct mz_stops *stops, struct mz_search *search,
    uint64_t from, uint64_t open, struct mz_error *err)
{
	const uint64_t *nodes = stops->nodes.items;

	if (!mz_search_init(search, stops->player->maze, MZ_BY_POSITION, err))
		return false;
	for (size_t door = stops->boxes; door < stops->start; door++)
		if (nodes[door] != from && nodes[door] != open)
			mz_search_block(search, nodes[door]);
	return mz_search_add_source(search, from, err);
}

static bool
measure_legs(const struct mz_stops *stops, size_t from,
    const struct mz_node_set *near, struct mz_error *err)
{
	const uint64_t node = stops->nodes.items[from];
	uint64_t *legs = mz_legs_from(stops, from);
	struct mz_search search;
	bool ok = begin_search(stops, &search, node, node, err);

	for (size_t to = 0; to <= stops->start + 1; to++)
		legs[to] = MZ_UNREACHABLE;
	while (ok && mz_level_size(&search) > 0) {
		for (size_t i = 0; i < mz_level_size(&search); i++)
			if (mz_level_is_in(&search, i, near))
				record_legs(stops, legs,
				    mz_level_node(&search, i), search.distance);
		ok = mz_search_advance(&search, err);
	}
	mz_search_free(&search);
	return ok;
}

bool
mz_measure_stops(struct mz_stops *stops, const struct mz_player *player,
    struct mz_progress *progress, struct mz_error *err)
{
	struct mz_node_set near = { 0 };
	bool ok;

	*stops = (struct mz_stops){ .player = player };
	if (list_stops(stops, &near, err))
		stops->legs = mz_alloc(stops->nodes.count * (stops->start + 2),
		    sizeof *stops->legs, err);
	ok = stops->legs != NULL;
	for (size_t from = 0; ok && from <= stops->start; from++) {
		mz_report(progress, "solving", from, stops->nodes.count);
		ok = measure_legs(stops, from, &near, err);
	}
	mz_node_set_free(&near);
	return ok;
}

void
mz_stops_free(struct mz_stops *stops)
{
	mz_free(stops->nodes.items);
	mz_free(stops->legs);
}

/* Tries every leg from one state, and the way from it to a goal. */
static void
relax_legs(struct tour *tour, uint32_t held, size_t from)
{
	const size_t state = held * tour->count + from;
	const uint64_t so_far = tour->labels[state].moves;
	const uint64_t *legs = mz_legs_from(&tour->stops, from);
	const bool may_end = tour->stops.player->objective == MZ_OPEN_DOORS ||
	    held + 1 == 1U << tour->stops.boxes;

	if (may_end && so_far + legs[tour->count] < tour->fewest) {
		tour->fewest = so_far + legs[tour->count];
		tour->last_state = state;
	}
	for (size_t to = 0; to < tour->stops.start; to++) {
		const bool door = to >= tour->stops.boxes;
		const uint32_t held_then = door ? held : held | 1U << to;
		const uint64_t moves = so_far + legs[to];
		struct label *best =
		    &tour->labels[held_then * tour->count + to];

		if (door ? (tour->opened_by[to] & held) == 0 :
			   held_then == held)
			continue;
		if (moves < best->moves)
			*best = (struct label){ moves, state };
	}
}

/* Runs Dijkstra's algorithm among the stops, for one set of boxes held. A leg
 * to a new box leads into a set with a higher number, which is processed
 * later. */
static void
relax_set(struct tour *tour, uint32_t held)
{
	const struct label *labels = tour->labels + held * tour->count;
	bool done[MAX_STOPS] = { false };

	for (;;) {
		uint64_t least = MZ_UNREACHABLE;
		size_t from = 0;

		for (size_t stop = 0; stop < tour->count; stop++) {
			if (!done[stop] && labels[stop].moves < least) {
				least = labels[stop].moves;
				from = stop;
			}
		}
		if (least == MZ_UNREACHABLE)
			return;
		done[from] = true;
		relax_legs(tour, held, from);
	}
}

static bool
find_best_tour(struct tour *tour, struct mz_error *err)
{
	const struct mz_stops *stops = &tour->stops;
	const struct mz_quest *quest = &stops->player->maze->quest;
	const size_t states = stops->nodes.count << stops->boxes;

	tour->count = stops->nodes.count;
	for (size_t door = stops->boxes; door < stops->start; door++)
		for (size_t box = 0; box < stops->boxes; box++)
			if (strcmp(quest->boxes.items[box].item,
				quest->doors.items[door - stops->boxes].item) ==
			    0)
				tour->opened_by[door] |= 1U << box;
	tour->labels = mz_alloc(states, sizeof *tour->labels, err);
	if (tour->labels == NULL)
		return false;
	for (size_t i = 0; i < states; i++)
		tour->labels[i].moves = i == stops->start ? 0 : MZ_UNREACHABLE;
	for (uint32_t held = 0; held < 1U << stops->boxes; held++)
		relax_set(tour, held);
	return true;
}

/* Writes the best tour as a route, from its last leg back to its first. Each
 * leg leads from a state to the node `to`, after `end` steps in all. */
static bool
trace_tour(const struct tour *tour, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err)
{
	const struct mz_player *player = tour->stops.player;
	size_t state = tour->last_state;
	uint64_t to = UINT64_MAX, end = tour->fewest;
	bool ok = mz_route_allocate(route, player->maze, end, err);

	while (ok && end > 0) {
		const uint64_t from =
		    tour->stops.nodes.items[state % tour->count];
		const struct label label = tour->labels[state];
		struct mz_search search;

		mz_report(
		    progress, "solving", tour->fewest - end, tour->fewest);
		ok = begin_search(&tour->stops, &search, from, to, err);
		while (ok && search.distance < end - label.moves)
			ok = mz_search_advance(&search, err);
		if (ok && state == tour->last_state)
			mz_level_find(&search, &player->goals, &to);
		if (ok)
			mz_search_trace_path(&search, to, route, label.moves);
		mz_search_free(&search);
		to = from;
		end = label.moves;
		state = label.previous_state;
	}
	return ok;
}

bool
mz_tour_is_affordable(const struct mz_player *player)
{
	const struct mz_quest *quest = &player->maze->quest;

	if (player->objective == MZ_TAKE_PICKUPS)
		return player->collectibles - player->collected <= MAX_BOXES;
	return quest->doors.count <= MAX_DOORS &&
	    quest->boxes.count <= MAX_BOXES;
}

bool
mz_shortest_tour(const struct mz_player *player, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err)
{
	struct tour tour = { .fewest = MZ_UNREACHABLE };
	bool ok = mz_measure_stops(&tour.stops, player, NULL, err) &&
	    find_best_tour(&tour, err);

	mz_route_free(route);
	if (ok && tour.fewest < MZ_UNREACHABLE)
		ok = trace_tour(&tour, route, progress, err);
	mz_stops_free(&tour.stops);
	mz_free(tour.labels);
	return ok;
}
