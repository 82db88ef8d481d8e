#include "maze/walk.h"

void
mz_walk_until(struct mz_walk *walk, uint64_t steps)
{
	const struct mz_pos from = mz_pos_of(walk->node);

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

bool
mz_route_fits(const struct mz_maze *maze)
{
	if (!maze->has_start || !mz_is_open(maze, maze->start))
		return false;
	if (!mz_route_stays_open(
		&maze->route, &maze->grid, mz_pos_of(maze->start)))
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
	mz_route_mark(
	    &maze->route, &maze->grid, mz_pos_of(maze->start), band, top);
}
