#include "maze/gaps.h"

#include "maze/ends.h"

/* Moves on to the next border position in reading order. */
static void
next_on_border(struct mz_pos *pos, uint32_t width, uint32_t height)
{
	if (pos->x == width - 1)
		*pos = (struct mz_pos){ 0, pos->y + 1 };
	else if (pos->y == 0 || pos->y == height - 1)
		pos->x++;
	else
		pos->x = width - 1;
}

uint64_t
mz_border_openings(const struct mz_grid *grid, uint32_t width)
{
	uint64_t count = 0;

	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height;
	     next_on_border(&pos, width, grid->height))
		count += mz_grid_get(grid, pos);
	return count;
}

/* Moves *pos from the start of a run of open border positions to its middle.
 * Returns false if the run reaches a corner, as a missing wall does. */
static bool
move_to_middle(const struct mz_grid *grid, struct mz_pos *pos, unsigned dir)
{
	struct mz_pos end = *pos;

	for (uint32_t len = 1; mz_grid_get(grid, mz_step(end, dir)); len++) {
		end = mz_step(end, dir);
		if (!mz_grid_has(grid, mz_step(end, dir)) ||
		    !mz_grid_has(grid, mz_step(*pos, mz_opposite(dir))))
			return false;
		if (len % 2 == 0)
			*pos = mz_step(*pos, dir);
	}
	return true;
}

/* Of two gaps, the one with the lower rank is the start. */
static unsigned
start_rank(struct mz_pos pos)
{
	if (pos.y == 0)
		return 0;
	return pos.x == 0 ? 1 : 2;
}

bool
mz_maze_gap_ends(struct mz_maze *maze, bool wide, struct mz_error *err)
{
	const struct mz_grid *grid = &maze->grid;
	struct mz_pos gaps[2];
	size_t count = 0, start;

	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height;
	     next_on_border(&pos, grid->width, grid->height)) {
		const bool in_end_row = pos.y == 0 || pos.y == grid->height - 1;
		const unsigned dir = in_end_row ? MZ_EAST : MZ_SOUTH;

		if (!mz_grid_get(grid, pos))
			continue;
		if (wide && mz_grid_get(grid, mz_step(pos, mz_opposite(dir))))
			continue;
		if (count == 2)
			return true;
		gaps[count] = pos;
		if (wide && !move_to_middle(grid, &gaps[count], dir))
			return true;
		count++;
	}
	if (count < 2)
		return true;
	start = start_rank(gaps[1]) < start_rank(gaps[0]);
	mz_maze_set_start(maze, mz_node_at(gaps[start]));
	return mz_maze_add_goal(maze, mz_node_at(gaps[1 - start]), err);
}

bool
mz_contest_ends(struct mz_maze *maze, struct mz_error *err)
{
	const struct mz_grid *grid = &maze->grid;
	const uint32_t columns = grid->width / 2, rows = grid->height / 2;

	if (grid->width % 4 != 1 || grid->height % 4 != 1 ||
	    mz_border_openings(grid, grid->width) > 0)
		return true;
	mz_maze_set_start(maze, mz_node_at(mz_cell_pos(0, rows - 1)));
	for (uint32_t i = 0; i < 4; i++) {
		const struct mz_pos goal =
		    mz_cell_pos(columns / 2 - 1 + i % 2, rows / 2 - 1 + i / 2);

		if (!mz_maze_add_goal(maze, mz_node_at(goal), err))
			return false;
	}
	return true;
}
