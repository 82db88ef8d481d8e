#include "maze/walk.h"

void
mz_walk_until(struct mz_walk *walk, uint64_t steps)
{
	const struct mz_pos from = mz_pos_of(walk->node);

	if (walk->maze->graph != NULL) {
		while (walk->steps_taken < steps && mz_walk_on(walk))
			continue;
		return;
	}
	walk->node = mz_node_at(
	    mz_route_follow(walk->route, from, walk->steps_taken, steps));
	walk->steps_taken = steps;
}

static uint64_t
end_of_route(const struct mz_maze *maze)
{
	struct mz_walk walk = mz_walk_from_start(maze, &maze->route);

	mz_walk_until(&walk, maze->route.steps);
	return walk.node;
}

static bool
stays_open(const struct mz_maze *maze)
{
	const struct mz_route *route = &maze->route;
	struct mz_move move = { .to = maze->start };

	if (maze->graph == NULL)
		return mz_route_stays_open(
		    route, &maze->grid, mz_pos_of(maze->start));
	for (uint64_t step = 0; step < route->steps; step++)
		if (!mz_move_through(
			maze, move.to, mz_route_side(route, step), &move))
			return false;
	return true;
}

bool
mz_route_fits(const struct mz_maze *maze)
{
	if (!maze->has_start || !mz_is_open(maze, maze->start))
		return false;
	if (!stays_open(maze))
		return false;
	return maze->route.unfinished ||
	    mz_is_among(
		maze->goals.items, maze->goals.count, end_of_route(maze));
}

uint64_t
mz_goal_reached(const struct mz_maze *maze)
{
	if (!maze->route.known || maze->route.unfinished ||
	    maze->goals.count == 1)
		return maze->goals.items[0];
	return end_of_route(maze);
}

void
mz_mark_route(const struct mz_maze *maze, struct mz_grid *band, uint32_t top)
{
	struct mz_walk walk = mz_walk_from_start(maze, &maze->route);

	if (maze->graph == NULL) {
		mz_route_mark(&maze->route, &maze->grid, mz_pos_of(maze->start),
		    band, top);
		return;
	}
	do {
		const struct mz_pos pos = mz_pos_of(walk.node);

		if (pos.y - top < band->height)
			mz_grid_set(
			    band, (struct mz_pos){ pos.x, pos.y - top });
	} while (mz_walk_on(&walk));
}
