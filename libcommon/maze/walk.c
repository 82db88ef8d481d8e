#include "maze/walk.h"

void
mz_walk_until(struct mz_walk *walk, uint64_t steps)
{
	const struct mz_pos from = mz_pos_of(walk->node);

	if (walk->maze->graph != NULL) {
		while (walk->steps_taken < steps && mz_walk_step(walk))
			continue;
		return;
	}
	walk->node = mz_node_at(
	    mz_route_follow(walk->route, from, walk->steps_taken, steps));
	walk->steps_taken = steps;
}

bool
mz_route_allocate(struct mz_route *route, const struct mz_maze *maze,
    uint64_t steps, struct mz_error *err)
{
	route->wide = mz_sides_of(maze) > MZ_DIRS;
	return mz_route_resize(route, steps, err);
}

uint64_t
mz_node_after(
    const struct mz_maze *maze, const struct mz_route *route, uint64_t steps)
{
	struct mz_walk walk = mz_walk_from_start(maze, route);

	mz_walk_until(&walk, steps);
	return walk.node;
}

static uint64_t
end_of_route(const struct mz_maze *maze)
{
	return mz_node_after(maze, &maze->route, maze->route.steps);
}

uint64_t
mz_count_open_steps(const struct mz_maze *maze, const struct mz_route *route)
{
	struct mz_move move = { .to = maze->start };
	uint64_t step = 0;

	if (maze->graph == NULL &&
	    mz_route_stays_open(route, &maze->grid, mz_pos_of(maze->start)))
		return route->steps;
	while (step < route->steps &&
	    mz_move_through(maze, move.to, mz_route_side(route, step), &move))
		step++;
	return step;
}

bool
mz_node_is_at(
    const struct mz_maze *maze, uint64_t node, struct mz_address address)
{
	struct mz_address own = { mz_pos_of(node), 0 };

	if (maze->graph != NULL)
		own = mz_address_of(maze->graph, own.cell);
	return mz_pos_equals(own.cell, address.cell) &&
	    own.floor == address.floor;
}

/* Finds the node across a side, be it open or not. */
static bool
find_next(
    const struct mz_maze *maze, uint64_t node, unsigned side, uint64_t *next)
{
	struct mz_neighbor neighbor;

	if (maze->graph == NULL)
		neighbor.place = mz_step(mz_pos_of(node), side);
	else if (!mz_find_neighbor(
		     maze->graph, mz_pos_of(node), side, &neighbor))
		return false;
	*next = mz_node_at(neighbor.place);
	return true;
}

/* In a small polar ring, two sides may lead to the same cell. The open one is
 * then preferred. */
bool
mz_route_visit(struct mz_route *route, const struct mz_maze *maze,
    uint64_t *node, struct mz_address place, struct mz_error *err)
{
	const uint64_t from = *node;
	unsigned found = MZ_MAX_SIDES;

	for (unsigned side = 0;
	     side < mz_sides_of(maze) && route->flaw == MZ_NO_FLAW; side++) {
		struct mz_move move;
		uint64_t next;

		if (!find_next(maze, from, side, &next) ||
		    !mz_node_is_at(maze, next, place))
			continue;
		if (found == MZ_MAX_SIDES ||
		    mz_move_through(maze, from, side, &move)) {
			found = side;
			*node = next;
		}
	}
	if (found != MZ_MAX_SIDES)
		return mz_route_add(route, found, err);
	mz_route_add_flaw(route, MZ_JUMP, 1);
	return true;
}

bool
mz_route_fits(const struct mz_maze *maze)
{
	if (!maze->has_start || !mz_is_open(maze, maze->start))
		return false;
	if (maze->route.flaw != MZ_NO_FLAW ||
	    mz_count_open_steps(maze, &maze->route) < maze->route.steps)
		return false;
	return maze->route.unfinished || mz_is_goal(maze, end_of_route(maze));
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
		mz_route_plot(&maze->route, &maze->grid, mz_pos_of(maze->start),
		    band, top);
		return;
	}
	do {
		const struct mz_pos pos = mz_pos_of(walk.node);

		if (pos.y - top < band->height)
			mz_grid_set(
			    band, (struct mz_pos){ pos.x, pos.y - top });
	} while (mz_walk_step(&walk));
}
