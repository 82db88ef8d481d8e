/* A quest's boxes, doors and start are its stops. One search from each stop,
 * with the doors shut, gives the length of the leg to every other. The best
 * tour is then a shortest path over the pairs (boxes emptied, stop). */
#include "solve/fewest.h"

#include "maze/search.h"
#include "solve/shortest.h"

#define MOST_BOXES 12U
#define MOST_DOORS 32U
#define MOST_STOPS (MOST_BOXES + MOST_DOORS + 1)

/* This length means that there is no way. Adding two does not overflow. */
#define NO_WAY (UINT64_MAX / 2)

/* The stops are the boxes, then the doors, then the start. A set of boxes has
 * bit i for stop i. */
struct tour {
	const struct mz_maze *maze;
	size_t boxes, stops;
	uint64_t node[MOST_STOPS];
	uint32_t opened_by[MOST_STOPS]; /* the boxes with a door's item */
	uint64_t leg[MOST_STOPS][MOST_STOPS], to_goal[MOST_STOPS];
	struct mz_node_set goals;
	struct mz_node_set near_stop; /* the stops and their neighbours */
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
list_stops(struct tour *tour)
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
	add_stop(tour, tour->maze->start);
}

/* The search stands on a box, but never enters a door. A door is therefore one
 * step further than the node beside it. */
static void
note_legs(struct tour *tour, size_t from, uint64_t node, uint64_t distance)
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
note_level(struct tour *tour, size_t from, const struct mz_search *search)
{
	const uint64_t distance = mz_search_distance(search);

	for (size_t i = 0; i < mz_level_size(search); i++) {
		const uint64_t node = mz_level_node(search, i);

		if (tour->to_goal[from] == NO_WAY &&
		    mz_node_set_has(&tour->goals, node))
			tour->to_goal[from] = distance;
		if (mz_node_set_has(&tour->near_stop, node))
			note_legs(tour, from, node, distance);
	}
}

static bool
measure_legs(struct tour *tour, size_t from, struct mz_error *err)
{
	struct mz_search search;
	bool ok = mz_search_init(&search, tour->maze, err);

	tour->to_goal[from] = NO_WAY;
	for (size_t to = 0; ok && to < tour->stops; to++) {
		tour->leg[from][to] = NO_WAY;
		if (is_door(tour, to) && tour->node[to] != tour->node[from])
			mz_search_block(&search, tour->node[to]);
	}
	ok = ok && mz_search_add_source(&search, tour->node[from], err);
	while (ok && mz_level_size(&search) > 0) {
		note_level(tour, from, &search);
		ok = mz_search_advance(&search, err);
	}
	mz_search_free(&search);
	return ok;
}

/* Returns the cheapest stop that is not done, or else tour->stops. */
static size_t
cheapest_stop(const struct tour *tour, const uint64_t *costs, const bool *done)
{
	size_t cheapest = tour->stops;
	uint64_t least = NO_WAY;

	for (size_t stop = 0; stop < tour->stops; stop++) {
		if (!done[stop] && costs[stop] < least) {
			least = costs[stop];
			cheapest = stop;
		}
	}
	return cheapest;
}

/* Runs Dijkstra's algorithm among the stops, for one set of boxes held, and
 * returns the fewest moves to a goal. A leg to a new box leads into a larger
 * set, whose turn comes later. `best` has a cost for each set and stop. */
static uint64_t
explore(const struct tour *tour, uint32_t held, uint64_t *best)
{
	const uint64_t *costs = best + held * tour->stops;
	bool done[MOST_STOPS] = { false };
	uint64_t fewest = NO_WAY;
	size_t from;

	while ((from = cheapest_stop(tour, costs, done)) < tour->stops) {
		done[from] = true;
		fewest = MZ_MIN(fewest, costs[from] + tour->to_goal[from]);
		for (size_t to = 0; to < start_stop(tour); to++) {
			const bool door = is_door(tour, to);
			const uint32_t held_then =
			    door ? held : held | 1U << to;
			uint64_t *cost = &best[held_then * tour->stops + to];

			if (!door || (tour->opened_by[to] & held) != 0)
				*cost = MZ_MIN(
				    *cost, costs[from] + tour->leg[from][to]);
		}
	}
	return fewest;
}

static bool
best_tour(struct tour *tour, uint64_t *moves, struct mz_error *err)
{
	size_t states;
	uint64_t *best;

	if (!mz_maze_goal_set(tour->maze, &tour->goals, err))
		return false;
	if (!mz_node_set_init(&tour->near_stop, tour->maze, err))
		return false;
	list_stops(tour);
	for (size_t stop = 0; stop < tour->stops; stop++)
		if (!measure_legs(tour, stop, err))
			return false;
	states = tour->stops << tour->boxes;
	best = mz_alloc(states, sizeof *best, err);
	if (best == NULL)
		return false;
	for (size_t i = 0; i < states; i++)
		best[i] = i == start_stop(tour) ? 0 : NO_WAY;
	for (uint32_t held = 0; held < 1U << tour->boxes; held++) {
		const uint64_t fewest = explore(tour, held, best);

		if (fewest < NO_WAY)
			*moves = MZ_MIN(*moves, fewest);
	}
	mz_free(best);
	return true;
}

bool
mz_fewest_moves(
    const struct mz_maze *maze, uint64_t *moves, struct mz_error *err)
{
	struct tour tour = { .maze = maze };
	struct mz_route route = { 0 };
	bool ok;

	*moves = MZ_UNKNOWN_MOVES;
	if (maze->quest.doors.count == 0) {
		ok = mz_solve(maze, &route, NULL, err);
		if (ok && route.known)
			*moves = route.steps;
		mz_route_free(&route);
		return ok;
	}
	if (maze->quest.doors.count > MOST_DOORS ||
	    maze->quest.boxes.count > MOST_BOXES ||
	    !mz_is_open(maze, maze->start))
		return true;
	ok = best_tour(&tour, moves, err);
	mz_node_set_free(&tour.goals);
	mz_node_set_free(&tour.near_stop);
	return ok;
}
