/* A quest's start, boxes and doors are its stops. One search from each, with
 * the doors shut, gives the legs between them. The best tour is then a shortest
 * path over (boxes emptied, stop). */
#include "solve/fewest.h"

#include "solve/shortest.h"
#include "square/flood.h"

#define MOST_BOXES 12U
#define MOST_DOORS 32U
#define MOST_STOPS (MOST_BOXES + MOST_DOORS + 1)
#define FAR (UINT64_MAX / 2)

/* The boxes come first, so that box i is bit i of a set. */
struct tour {
	const struct mz_maze *maze;
	size_t boxes, stops;
	struct mz_pos pos[MOST_STOPS];
	uint32_t opens[MOST_STOPS]; /* for a door, the boxes with its item */
	uint64_t leg[MOST_STOPS][MOST_STOPS], to_goal[MOST_STOPS];
	struct mz_grid floor; /* without the doors */
	struct mz_grid goals, near_stop;
};

static bool
is_door(const struct tour *tour, size_t stop)
{
	return stop >= tour->boxes && stop + 1 < tour->stops;
}

static bool
list_stops(struct tour *tour, struct mz_error *err)
{
	const struct mz_maze *maze = tour->maze;
	const struct mz_spots *doors = &maze->quest.doors,
			      *boxes = &maze->quest.boxes;

	if (!mz_grid_copy(&tour->floor, &maze->grid, err) ||
	    !mz_maze_goal_set(maze, &tour->goals, err) ||
	    !mz_grid_init(
		&tour->near_stop, maze->grid.width, maze->grid.height, err))
		return false;
	for (; tour->boxes < boxes->count; tour->boxes++)
		tour->pos[tour->stops++] = boxes->items[tour->boxes].pos;
	for (size_t i = 0; i < doors->count; i++, tour->stops++) {
		tour->pos[tour->stops] = doors->items[i].pos;
		mz_grid_clear(&tour->floor, doors->items[i].pos);
		for (size_t box = 0; box < boxes->count; box++)
			if (strcmp(boxes->items[box].item,
				doors->items[i].item) == 0)
				tour->opens[tour->stops] |= 1U << box;
	}
	tour->pos[tour->stops++] = maze->start;
	for (size_t stop = 0; stop < tour->stops; stop++) {
		mz_grid_set(&tour->near_stop, tour->pos[stop]);
		for (unsigned dir = 0; dir < MZ_DIRS; dir++)
			if (mz_grid_has(
				&maze->grid, mz_step(tour->pos[stop], dir)))
				mz_grid_set(&tour->near_stop,
				    mz_step(tour->pos[stop], dir));
	}
	return true;
}

/* A box is reached by standing on it, and a door by standing next to it. */
static void
note_legs(struct tour *tour, size_t from, struct mz_pos pos, uint64_t distance)
{
	for (size_t to = 0; to + 1 < tour->stops; to++) {
		uint64_t *leg = &tour->leg[from][to];

		if (!is_door(tour, to) && mz_pos_equals(pos, tour->pos[to]))
			*leg = MZ_MIN(*leg, distance);
		for (unsigned dir = 0; is_door(tour, to) && dir < MZ_DIRS;
		     dir++)
			if (mz_pos_equals(mz_step(pos, dir), tour->pos[to]))
				*leg = MZ_MIN(*leg, distance + 1);
	}
}

static bool
measure_legs(struct tour *tour, size_t from, struct mz_error *err)
{
	bool was_open = mz_grid_get(&tour->floor, tour->pos[from]), ok;
	struct mz_flood flood;

	tour->to_goal[from] = FAR;
	for (size_t to = 0; to < tour->stops; to++)
		tour->leg[from][to] = FAR;
	mz_grid_set(&tour->floor, tour->pos[from]);
	ok = mz_flood_init(&flood, &tour->floor, MZ_BY_POSITION, err) &&
	    mz_flood_source(&flood, tour->pos[from], err);
	if (!was_open)
		mz_grid_clear(&tour->floor, tour->pos[from]);
	for (; ok && flood.level.count > 0;
	     ok = mz_flood_advance(&flood, err)) {
		for (size_t i = 0; i < flood.level.count; i++) {
			struct mz_pos pos = mz_flood_pos(&flood, i);

			if (tour->to_goal[from] == FAR &&
			    mz_grid_get(&tour->goals, pos))
				tour->to_goal[from] = flood.distance;
			if (mz_grid_get(&tour->near_stop, pos))
				note_legs(tour, from, pos, flood.distance);
		}
	}
	mz_flood_free(&flood);
	return ok;
}

/* Dijkstra's algorithm among the stops, while the same boxes are held. A leg to
 * a new box leads into a larger set, whose turn comes later. */
static uint64_t
explore(const struct tour *tour, uint32_t held, uint64_t *best)
{
	uint64_t *here = best + held * tour->stops, fewest = FAR;
	bool done[MOST_STOPS] = { false };

	for (;;) {
		size_t from = tour->stops;

		for (size_t i = 0; i < tour->stops; i++)
			if (!done[i] &&
			    here[i] < (from < tour->stops ? here[from] : FAR))
				from = i;
		if (from == tour->stops)
			return fewest;
		done[from] = true;
		fewest = MZ_MIN(fewest, here[from] + tour->to_goal[from]);
		for (size_t to = 0; to + 1 < tour->stops; to++) {
			uint32_t then =
			    is_door(tour, to) ? held : held | 1U << to;
			uint64_t *cost = &best[then * tour->stops + to];

			if (!is_door(tour, to) || (tour->opens[to] & held) != 0)
				*cost = MZ_MIN(
				    *cost, here[from] + tour->leg[from][to]);
		}
	}
}

static bool
best_tour(struct tour *tour, uint64_t *moves, struct mz_error *err)
{
	size_t states = tour->stops << tour->boxes;
	uint64_t *best;

	for (size_t stop = 0; stop < tour->stops; stop++)
		if (!measure_legs(tour, stop, err))
			return false;
	best = mz_alloc(states, sizeof *best, err);
	if (best == NULL)
		return false;
	for (size_t i = 0; i < states; i++)
		best[i] = i + 1 == tour->stops ? 0 : FAR;
	for (uint32_t held = 0; held < 1U << tour->boxes; held++) {
		uint64_t fewest = explore(tour, held, best);

		if (fewest < FAR)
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
	    !mz_grid_get(&maze->grid, maze->start))
		return true;
	ok = list_stops(&tour, err) && best_tour(&tour, moves, err);
	mz_grid_free(&tour.floor);
	mz_grid_free(&tour.goals);
	mz_grid_free(&tour.near_stop);
	return ok;
}
