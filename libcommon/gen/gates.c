#include "gen/gates.h"

static bool
has_cell(const struct mz_grid *grid, struct mz_pos pos)
{
	return mz_is_cell(pos) &&
	    (grid->words != NULL ? mz_grid_get(grid, pos) :
				   mz_grid_has(grid, pos));
}

bool
mz_is_gate(const struct mz_grid *grid, struct mz_pos pos)
{
	unsigned cells = 0;

	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		cells += has_cell(grid, mz_step(pos, dir));
	return cells == 1 && mz_grid_has(grid, pos);
}

/* Above the first cell in reading order, or below the last. */
static struct mz_pos
usual_gate(const struct mz_grid *grid, bool is_start)
{
	const uint32_t step = is_start ? 2 : 0 - 2U;
	struct mz_pos pos = { is_start ? 1 : grid->width - 2,
		is_start ? 1 : grid->height - 2 };
	const uint32_t first_x = pos.x;

	while (!has_cell(grid, pos)) {
		pos.x += step;
		if (pos.x >= grid->width)
			pos = (struct mz_pos){ first_x, pos.y + step };
	}
	return mz_step(pos, is_start ? MZ_NORTH : MZ_SOUTH);
}

bool
mz_plan_gates(
    struct mz_maze *maze, const struct mz_ends *ends, struct mz_error *err)
{
	maze->has_start = true;
	maze->start = usual_gate(&maze->grid, true);
	return mz_list_push(&maze->goals,
		   mz_key_of(usual_gate(&maze->grid, false)), err) &&
	    ((!ends->has_start && ends->goal_count == 0) ||
		mz_place_ends(maze, ends, err));
}

void
mz_open_gates_in_row(const struct mz_maze *maze, uint64_t *row, uint32_t y)
{
	for (size_t i = 0; i <= maze->goals.count; i++) {
		const struct mz_pos end =
		    i > 0 ? mz_maze_goal(maze, i - 1) : maze->start;

		if (end.y == y && mz_is_gate(&maze->grid, end))
			mz_bit_set(row, end.x);
	}
}

void
mz_open_gates(struct mz_maze *maze)
{
	for (size_t i = 0; i <= maze->goals.count; i++) {
		const struct mz_pos end =
		    i > 0 ? mz_maze_goal(maze, i - 1) : maze->start;

		if (mz_is_gate(&maze->grid, end))
			mz_grid_set(&maze->grid, end);
	}
}

bool
mz_settle_gates(
    struct mz_maze *maze, const struct mz_ends *ends, struct mz_error *err)
{
	const struct mz_pos entrance = { 1, 0 };
	const struct mz_pos exit = { maze->grid.width - 2,
		maze->grid.height - 1 };

	if (!mz_settle_ends(maze, ends, MZ_USAGE, err)) {
		/* A place between two cells is open for some seeds only. */
		if (err->status == MZ_USAGE)
			mz_puts(&err->message,
			    "; a cell (X and Y both odd, and inside any mask) "
			    "is open whatever the seed");
		return false;
	}
	maze->start_moved = !mz_pos_equals(maze->start, entrance);
	maze->goals_moved = maze->goals.count > 1 ||
	    !mz_pos_equals(mz_maze_goal(maze, 0), exit);
	return true;
}
