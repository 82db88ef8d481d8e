#include "maze/gaps.h"

#include "maze/ends.h"

/* Moves on to the next border position in reading order. */
static void
along_border(struct mz_pos *pos, uint32_t width, uint32_t height)
{
	if (pos->x == width - 1)
		*pos = (struct mz_pos){ 0, pos->y + 1 };
	else
		pos->x = pos->y == 0 || pos->y == height - 1 ? pos->x + 1 :
							       width - 1;
}

uint64_t
mz_border_openings(const struct mz_grid *grid, uint32_t width)
{
	uint64_t count = 0;

	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height;
	     along_border(&pos, width, grid->height))
		count += mz_grid_get(grid, pos);
	return count;
}

/* The middle of the run of open positions that begins here, along one side.
 * False if the run reaches a corner: that is a missing wall, not a gap. */
static bool
middle_of_gap(const struct mz_grid *grid, struct mz_pos *pos, unsigned dir)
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

static unsigned
start_rank(struct mz_pos pos)
{
	return pos.y == 0 ? 0 : pos.x == 0 ? 1 : 2;
}

bool
mz_maze_gap_ends(struct mz_maze *maze, bool wide, struct mz_error *err)
{
	const struct mz_grid *grid = &maze->grid;
	struct mz_pos gaps[2];
	size_t count = 0, start;

	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height;
	     along_border(&pos, grid->width, grid->height)) {
		unsigned dir = pos.y == 0 || pos.y == grid->height - 1 ?
		    MZ_EAST :
		    MZ_SOUTH;

		if (!mz_grid_get(grid, pos) ||
		    (wide && mz_grid_get(grid, mz_step(pos, mz_opposite(dir)))))
			continue;
		if (count == 2)
			return true;
		gaps[count] = pos;
		if (wide && !middle_of_gap(grid, &gaps[count], dir))
			return true;
		count++;
	}
	if (count < 2)
		return true;
	start = start_rank(gaps[1]) < start_rank(gaps[0]);
	mz_maze_set_start(maze, mz_node_at(gaps[start]));
	return mz_maze_add_goal(maze, mz_node_at(gaps[1 - start]), err);
}
