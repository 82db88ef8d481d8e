#include "maze/maze.h"

struct mz_pos
mz_maze_goal_reached(const struct mz_maze *maze)
{
	if (!maze->route.known || maze->goals.count == 1)
		return mz_maze_goal(maze, 0);
	return mz_route_follow(&maze->route, maze->start, 0, maze->route.steps);
}

bool
mz_maze_goal_set(
    const struct mz_maze *maze, struct mz_grid *set, struct mz_error *err)
{
	if (!mz_grid_init(set, maze->grid.width, maze->grid.height, err))
		return false;
	for (size_t i = 0; i < maze->goals.count; i++)
		mz_grid_set(set, mz_maze_goal(maze, i));
	return true;
}

/* The walls around the grid stop a route before it can leave the bits. */
bool
mz_maze_route_fits(const struct mz_maze *maze)
{
	const struct mz_cells cells = mz_cells_of(&maze->grid);
	const struct mz_route *route = &maze->route;
	uint64_t at = mz_grid_index(&maze->grid, maze->start);

	if (!maze->has_start || !mz_grid_get(&maze->grid, maze->start))
		return false;
	for (uint64_t step = 0; step < route->steps; step += 32) {
		uint64_t dirs = route->dirs.items[step / 32];

		for (uint64_t left = MZ_MIN(route->steps - step, 32); left > 0;
		     left--, dirs >>= 2) {
			at += cells.step[dirs & 3];
			if (!mz_bit(cells.words, at))
				return false;
		}
	}
	for (size_t i = 0; i < maze->goals.count; i++)
		if (mz_grid_index(&maze->grid, mz_maze_goal(maze, i)) == at)
			return true;
	return false;
}

static bool
grow_pickups(struct mz_maze *maze, struct mz_error *err)
{
	while (maze->pickups.height < maze->grid.height)
		if (mz_grid_add_row(&maze->pickups, err) == NULL)
			return false;
	return true;
}

bool
mz_maze_add_pickup(
    struct mz_maze *maze, struct mz_pos pos, struct mz_error *err)
{
	if (maze->pickups.words == NULL &&
	    !mz_grid_init(
		&maze->pickups, maze->grid.width, maze->grid.height, err))
		return false;
	if (!grow_pickups(maze, err))
		return false;
	mz_grid_set(&maze->pickups, pos);
	return true;
}

bool
mz_maze_settle(struct mz_maze *maze, struct mz_error *err)
{
	mz_spots_settle(&maze->quest.doors);
	mz_spots_settle(&maze->quest.boxes);
	mz_grid_narrow(&maze->pickups, maze->grid.width);
	return maze->pickups.words == NULL || grow_pickups(maze, err);
}

const char *
mz_obstacle(const struct mz_grid *grid, struct mz_pos pos)
{
	if (!mz_grid_has(grid, pos))
		return "outside the maze";
	return mz_grid_get(grid, pos) ? NULL : "a wall";
}

void
mz_maze_free(struct mz_maze *maze)
{
	mz_grid_free(&maze->grid);
	mz_seed_free(&maze->seed);
	mz_free(maze->goals.items);
	mz_grid_free(&maze->pickups);
	mz_quest_free(&maze->quest);
	mz_route_free(&maze->route);
	*maze = (struct mz_maze){ 0 };
}
