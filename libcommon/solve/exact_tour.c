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

#include "maze/search.h"
#include "maze/walk.h"

#define MAX_BOXES 16U
#define MAX_DOORS 32U
#define MAX_STOPS (MAX_BOXES + MAX_DOORS + 1)

/* Adding two of these lengths does not overflow. */
#define UNREACHABLE (UINT64_MAX / 2)

/* The best path that is known to a state. */
struct label {
	uint64_t moves;
	size_t previous_state;
};

/* The stops are the boxes, then the doors, then the start. A set of boxes has
 * bit i for stop i. */
struct tour {
	const struct mz_maze *maze;
	const struct mz_player *player;
	size_t boxes, stops;
	uint64_t node[MAX_STOPS];
	uint32_t opened_by[MAX_STOPS]; /* the boxes with a door's item */
	uint64_t leg[MAX_STOPS][MAX_STOPS], to_goal[MAX_STOPS];
	uint64_t nearest_goal[MAX_STOPS];
	struct mz_node_set near_stop; /* the stops and their neighbours */

	/* A state's number is its set of boxes times `stops`, plus its stop. */
	struct label *labels; /* one for each state */
	uint64_t fewest;      /* the moves of the best tour, or UNREACHABLE */
	size_t last_state;    /* from which that tour goes to a goal */
};

static size_t
start_stop(const struct tour *tour)
{
	return tour->stops - 1;
}

static bool
is_door(const struct tour *tour, size_t stop)
{
	return stop >= tour->boxes && stop < start_stop(tour);
}

static void
add_stop(struct tour *tour, uint64_t node)
{
	struct mz_move moves[MZ_MAX_SIDES];
	const unsigned count = mz_moves(tour->maze, node, moves);

	tour->node[tour->stops++] = node;
	mz_node_set_add(&tour->near_stop, node);
	for (unsigned i = 0; i < count; i++)
		mz_node_set_add(&tour->near_stop, moves[i].to);
}

static void
list_pickups(struct tour *tour)
{
	const struct mz_node_set *pickups = &tour->player->pickups;

	for (uint64_t node = 0; mz_node_set_seek(pickups, &node); node++)
		add_stop(tour, node);
	tour->boxes = tour->stops;
}

static void
list_boxes_and_doors(struct tour *tour)
{
	const struct mz_spots *doors = &tour->maze->quest.doors;
	const struct mz_spots *boxes = &tour->maze->quest.boxes;

	tour->boxes = boxes->count;
	for (size_t box = 0; box < boxes->count; box++)
		add_stop(tour, boxes->items[box].node);
	for (size_t door = 0; door < doors->count; door++) {
		for (size_t box = 0; box < boxes->count; box++)
			if (strcmp(boxes->items[box].item,
				doors->items[door].item) == 0)
				tour->opened_by[tour->stops] |= 1U << box;
		add_stop(tour, doors->items[door].node);
	}
}

/* Records the legs that end at `node`, or at a door beside it. The search never
 * enters a door, so a door is one step further than the node beside it. */
static void
record_legs(struct tour *tour, size_t from, uint64_t node, uint64_t distance)
{
	struct mz_move moves[MZ_MAX_SIDES];
	const unsigned count = mz_moves(tour->maze, node, moves);

	for (size_t to = 0; to < start_stop(tour); to++) {
		uint64_t *leg = &tour->leg[from][to];

		if (!is_door(tour, to) && node == tour->node[to])
			*leg = MZ_MIN(*leg, distance);
		for (unsigned i = 0; is_door(tour, to) && i < count; i++)
			if (moves[i].to == tour->node[to])
				*leg = MZ_MIN(*leg, distance + 1);
	}
}

static void
record_level(struct tour *tour, size_t from, const struct mz_search *search)
{
	const uint64_t distance = mz_search_distance(search);

	for (size_t i = 0; i < mz_level_size(search); i++) {
		if (tour->to_goal[from] == UNREACHABLE &&
		    mz_level_is_in(search, i, &tour->player->goals)) {
			tour->to_goal[from] = distance;
			tour->nearest_goal[from] = mz_level_node(search, i);
		}
		if (mz_level_is_in(search, i, &tour->near_stop))
			record_legs(
			    tour, from, mz_level_node(search, i), distance);
	}
}

/* Begins a search from a node, with every door shut but those on that node and
 * on `open`. Free the search whether or not this succeeds. */
static bool
begin_search(const struct tour *tour, struct mz_search *search, uint64_t from,
    uint64_t open, struct mz_error *err)
{
	if (!mz_search_init(search, tour->maze, err))
		return false;
	for (size_t door = tour->boxes; door < start_stop(tour); door++)
		if (tour->node[door] != from && tour->node[door] != open)
			mz_search_block(search, tour->node[door]);
	return mz_search_add_source(search, from, err);
}

static bool
measure_legs(struct tour *tour, size_t from, struct mz_error *err)
{
	const uint64_t node = tour->node[from];
	struct mz_search search;
	bool ok = begin_search(tour, &search, node, node, err);

	tour->to_goal[from] = UNREACHABLE;
	for (size_t to = 0; to < tour->stops; to++)
		tour->leg[from][to] = UNREACHABLE;
	while (ok && mz_level_size(&search) > 0) {
		record_level(tour, from, &search);
		ok = mz_search_advance(&search, err);
	}
	mz_search_free(&search);
	return ok;
}

/* Returns the cheapest stop that is not done, or else tour->stops. */
static size_t
cheapest_stop(
    const struct tour *tour, const struct label *labels, const bool *done)
{
	size_t cheapest = tour->stops;
	uint64_t least = UNREACHABLE;

	for (size_t stop = 0; stop < tour->stops; stop++) {
		if (!done[stop] && labels[stop].moves < least) {
			least = labels[stop].moves;
			cheapest = stop;
		}
	}
	return cheapest;
}

/* Tries every leg from one state, and the way from it to a goal. */
static void
relax_legs(struct tour *tour, uint32_t held, size_t from)
{
	const size_t state = held * tour->stops + from;
	const uint64_t so_far = tour->labels[state].moves;
	const bool may_end = tour->player->objective == MZ_OPEN_DOORS ||
	    held + 1 == 1U << tour->boxes;

	if (may_end && so_far + tour->to_goal[from] < tour->fewest) {
		tour->fewest = so_far + tour->to_goal[from];
		tour->last_state = state;
	}
	for (size_t to = 0; to < start_stop(tour); to++) {
		const bool door = is_door(tour, to);
		const uint32_t held_then = door ? held : held | 1U << to;
		const uint64_t moves = so_far + tour->leg[from][to];
		struct label *best =
		    &tour->labels[held_then * tour->stops + to];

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
	const struct label *labels = tour->labels + held * tour->stops;
	bool done[MAX_STOPS] = { false };
	size_t from;

	while ((from = cheapest_stop(tour, labels, done)) < tour->stops) {
		done[from] = true;
		relax_legs(tour, held, from);
	}
}

/* Free the tour whether or not this succeeds. */
static bool
find_best_tour(
    struct tour *tour, const struct mz_player *player, struct mz_error *err)
{
	const struct mz_maze *maze = player->maze;
	size_t states;

	*tour = (struct tour){
		.maze = maze, .player = player, .fewest = UNREACHABLE
	};
	if (!mz_node_set_init(&tour->near_stop, maze, err))
		return false;
	if (player->objective == MZ_OPEN_DOORS)
		list_boxes_and_doors(tour);
	else
		list_pickups(tour);
	add_stop(tour, maze->start);
	for (size_t stop = 0; stop < tour->stops; stop++)
		if (!measure_legs(tour, stop, err))
			return false;
	states = tour->stops << tour->boxes;
	tour->labels = mz_alloc(states, sizeof *tour->labels, err);
	if (tour->labels == NULL)
		return false;
	for (size_t i = 0; i < states; i++)
		tour->labels[i].moves = i == start_stop(tour) ? 0 : UNREACHABLE;
	for (uint32_t held = 0; held < 1U << tour->boxes; held++)
		relax_set(tour, held);
	return true;
}

static void
free_tour(struct tour *tour)
{
	mz_node_set_free(&tour->near_stop);
	mz_free(tour->labels);
}

/* Sets the steps of the leg from a state to the node `to`, where the route
 * arrives after `end` steps in all. */
static bool
trace_leg(const struct tour *tour, size_t state, uint64_t to, uint64_t end,
    struct mz_route *route, struct mz_error *err)
{
	const uint64_t from = tour->node[state % tour->stops];
	const uint64_t first = tour->labels[state].moves;
	struct mz_search search;
	bool ok = begin_search(tour, &search, from, to, err);

	while (ok && mz_search_distance(&search) < end - first)
		ok = mz_search_advance(&search, err);
	if (ok)
		mz_search_trace_path(&search, to, route, first);
	mz_search_free(&search);
	return ok;
}

/* Writes the best tour as a route, from its last leg back to its first. */
static bool
trace_tour(const struct tour *tour, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err)
{
	size_t state = tour->last_state;
	uint64_t to = tour->nearest_goal[state % tour->stops];
	uint64_t end = tour->fewest;

	if (!mz_route_allocate(route, tour->maze, end, err))
		return false;
	while (end > 0) {
		mz_report(
		    progress, "solving", tour->fewest - end, tour->fewest);
		if (!trace_leg(tour, state, to, end, route, err))
			return false;
		to = tour->node[state % tour->stops];
		end = tour->labels[state].moves;
		state = tour->labels[state].previous_state;
	}
	return true;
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
	struct tour tour;
	bool ok = find_best_tour(&tour, player, err);

	mz_route_free(route);
	if (ok && tour.fewest < UNREACHABLE)
		ok = trace_tour(&tour, route, progress, err);
	free_tour(&tour);
	return ok;
}
