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

static bool
plan_goals(struct mz_maze *maze, const struct mz_ends *ends,
    struct mz_random *random, struct mz_error *err)
{
	if (ends->goal_count == 0)
		return mz_list_push(&maze->goals,
		    mz_key_of(usual_gate(&maze->grid, false)), err);
	for (size_t i = 0; i < ends->goal_count; i++) {
		const struct mz_pos pos = ends->goals[i].kind == MZ_FARTHEST ?
		    maze->start :
		    mz_find_place(
			&maze->grid, ends->goals[i], random, maze->start);

		if (!mz_list_push(&maze->goals, mz_key_of(pos), err))
			return false;
	}
	return true;
}

bool
mz_plan_gates(
    struct mz_maze *maze, const struct mz_ends *ends, struct mz_error *err)
{
	const struct mz_grid *grid = &maze->grid;
	struct mz_pos avoid = { 0, 0 };
	struct mz_random random;

	if (!mz_ends_random(&random, ends, &maze->seed, err))
		return false;
	if (ends->goal_count > 0 && ends->goals[0].kind != MZ_RANDOM &&
	    ends->goals[0].kind != MZ_FARTHEST)
		avoid = mz_find_place(grid, ends->goals[0], NULL, avoid);
	maze->has_start = true;
	maze->start = ends->has_start ?
	    mz_find_place(grid, ends->start, &random, avoid) :
	    usual_gate(grid, true);
	if (!plan_goals(maze, ends, &random, err))
		return false;
	maze->start_moved =
	    !mz_pos_equals(maze->start, (struct mz_pos){ 1, 0 });
	maze->goals_moved = maze->goals.count > 1 ||
	    !mz_pos_equals(mz_maze_goal(maze, 0),
		(struct mz_pos){ grid->width - 2, grid->height - 1 });
	return true;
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
	struct mz_pos farthest = maze->start;
	bool searched = false;

	if (!mz_check_end(&maze->grid, "--start", maze->start, MZ_USAGE, err))
		return false;
	for (size_t i = 0; i < ends->goal_count; i++) {
		if (ends->goals[i].kind == MZ_FARTHEST) {
			if (!searched &&
			    !mz_farthest(
				&maze->grid, maze->start, &farthest, err))
				return false;
			searched = maze->goals_moved = true;
			maze->goals.items[i] = mz_key_of(farthest);
		}
		if (!mz_check_end(&maze->grid, "--goal", mz_maze_goal(maze, i),
			MZ_USAGE, err))
			return false;
	}
	return true;
}
