#include "render/export/cells.h"

unsigned
mz_walls_of_cell(const struct mz_grid *grid, uint32_t column, uint32_t row)
{
	const struct mz_pos pos = mz_cell_pos(column, row);
	unsigned walls = 0;

	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		const struct mz_pos side = mz_step(pos, dir);
		const struct mz_pos beyond = mz_step(side, dir);

		if (!mz_grid_get(grid, side) || !mz_grid_get(grid, pos) ||
		    (mz_grid_has(grid, beyond) && !mz_grid_get(grid, beyond)))
			walls |= 1U << dir;
	}
	return walls;
}

bool
mz_walk_to_cell(struct mz_walk *walk)
{
	while (mz_walk_step(walk))
		if (mz_is_cell(mz_pos_of(walk->node)))
			return true;
	return false;
}

struct mz_walk
mz_walk_from_first_cell(const struct mz_maze *maze)
{
	struct mz_walk walk = mz_walk_from_start(maze, &maze->route);

	if (!mz_is_cell(mz_pos_of(walk.node)))
		mz_walk_to_cell(&walk);
	return walk;
}

bool
mz_has_cell_route(const struct mz_render *render, const struct mz_maze *maze)
{
	return mz_shows_route(render->options, maze) &&
	    !maze->route.unfinished &&
	    mz_goes_by_pairs(&maze->route, !mz_is_cell(mz_pos_of(maze->start)));
}
