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

static unsigned
dir_along_border(const struct mz_grid *grid, struct mz_pos pos)
{
	return pos.y == 0 || pos.y == grid->height - 1 ? MZ_EAST : MZ_SOUTH;
}

size_t
mz_find_gaps(
    const struct mz_grid *grid, bool wide, struct mz_pos gaps[MZ_MAX_GAPS])
{
	size_t count = 0;

	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height;
	     next_on_border(&pos, grid->width, grid->height)) {
		const unsigned dir = dir_along_border(grid, pos);

		if (!mz_grid_get(grid, pos))
			continue;
		if (wide && mz_grid_get(grid, mz_step(pos, mz_opposite(dir))))
			continue;
		if (count == MZ_MAX_GAPS)
			return MZ_MAX_GAPS + 1;
		gaps[count] = pos;
		if (wide && !move_to_middle(grid, &gaps[count], dir))
			return MZ_MAX_GAPS + 1;
		count++;
	}
	return count;
}

/* Whether a position is part of the gap, which may be a wide one. */
static bool
is_in_gap(const struct mz_grid *grid, struct mz_pos gap, struct mz_pos pos)
{
	const unsigned along = dir_along_border(grid, gap);

	if (along == MZ_EAST ? pos.y != gap.y : pos.x != gap.x)
		return false;
	while (!mz_pos_equals(gap, pos) && mz_grid_get(grid, gap))
		gap = mz_step(gap,
		    mz_node_at(gap) < mz_node_at(pos) ? along :
							mz_opposite(along));
	return mz_pos_equals(gap, pos);
}

bool
mz_find_other_gap(const struct mz_maze *maze, struct mz_pos *gap)
{
	struct mz_pos gaps[MZ_MAX_GAPS];
	const size_t count = mz_find_gaps(&maze->grid, true, gaps);
	size_t unused = 0;

	if (mz_end_count(maze) == 0 || mz_maze_has_ends(maze) ||
	    count > MZ_MAX_GAPS)
		return false;
	for (size_t i = 0; i < count; i++) {
		bool has_end = false;

		for (size_t k = 0; k < mz_end_count(maze) && !has_end; k++)
			has_end = is_in_gap(&maze->grid, gaps[i],
			    mz_pos_of(mz_end_at(maze, k).node));
		if (!has_end) {
			*gap = gaps[i];
			unused++;
		}
	}
	return unused == 1;
}

bool
mz_maze_gap_ends(struct mz_maze *maze, bool wide, struct mz_error *err)
{
	struct mz_pos gaps[MZ_MAX_GAPS];
	size_t start;

	if (mz_find_gaps(&maze->grid, wide, gaps) != 2)
		return true;

	/* In reading order, a gap in the top row comes first already. */
	start = gaps[0].y > 0 && gaps[0].x > 0 && gaps[1].x == 0;
	mz_maze_set_start(maze, mz_node_at(gaps[start]));
	return mz_maze_add_goal(maze, mz_node_at(gaps[1 - start]), err);
}

bool
mz_micromouse_ends(struct mz_maze *maze, struct mz_error *err)
{
	const struct mz_grid *grid = &maze->grid;
	const uint32_t columns = grid->width / 2, rows = grid->height / 2;

	if (columns == 0 || rows == 0 ||
	    mz_border_openings(grid, grid->width) > 0)
		return true;
	mz_maze_set_start(maze, mz_node_at(mz_cell_pos(0, rows - 1)));
	for (uint32_t y = (rows - 1) / 2; y <= rows / 2; y++)
		for (uint32_t x = (columns - 1) / 2; x <= columns / 2; x++)
			if (!mz_maze_add_goal(
				maze, mz_node_at(mz_cell_pos(x, y)), err))
				return false;
	return true;
}

bool
mz_contest_ends(struct mz_maze *maze, struct mz_error *err)
{
	if (maze->grid.width % 4 != 1 || maze->grid.height % 4 != 1)
		return true;
	return mz_micromouse_ends(maze, err);
}
