/* Where the ends of a new maze go, and the gaps that they need in its wall. */
#include "gen/making.h"

static bool
recipe_has_cell(const struct mz_recipe *recipe, struct mz_pos cell)
{
	if (recipe->layout != NULL)
		return mz_has_cell(recipe->layout, cell);
	return mz_grid_get(recipe->shape, mz_cell_pos(cell.x, cell.y));
}

/* Finds the leftmost or rightmost cell in `rows` rows from `top`. Of several,
 * it takes the one nearest the middle row. */
static bool
find_outermost(const struct mz_recipe *recipe, uint32_t top, uint32_t rows,
    bool on_left, struct mz_pos *cell)
{
	for (uint32_t i = 0; i < recipe->width; i++) {
		cell->x = on_left ? i : recipe->width - 1 - i;
		for (uint32_t k = 0; k < rows; k++) {
			cell->y = top + rows / 2;
			cell->y += k % 2 == 0 ? k / 2 : 0 - (k + 1) / 2;
			if (recipe_has_cell(recipe, *cell))
				return true;
		}
	}
	return false;
}

void
mz_run_across_text(struct mz_recipe *recipe, uint32_t lines)
{
	const uint32_t rows = recipe->height / (lines + (lines > 1));

	recipe->runs_across =
	    find_outermost(recipe, 0, rows, true, &recipe->across[0]) &&
	    find_outermost(
		recipe, recipe->height - rows, rows, false, &recipe->across[1]);
}

static bool
has_cell(const struct mz_maze *maze, struct mz_pos pos)
{
	return mz_is_cell(pos) && mz_grid_has(&maze->grid, pos) &&
	    (maze->streamed || mz_grid_get(&maze->grid, pos));
}

bool
mz_is_entrance(const struct mz_maze *maze, struct mz_pos pos)
{
	unsigned cells = 0;

	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		cells += has_cell(maze, mz_step(pos, dir));
	return cells == 1 && mz_grid_has(&maze->grid, pos);
}

/* The default start is above the first cell in reading order, and the default
 * goal below the last. */
static uint64_t
default_entrance(
    const struct mz_maze *maze, const struct mz_recipe *recipe, bool is_start)
{
	const struct mz_grid *grid = &maze->grid;
	const struct mz_pos last = { grid->width - 2, grid->height - 2 };
	const struct mz_pos first = is_start ? mz_cell_pos(0, 0) : last;
	const uint32_t step = is_start ? 2 : 0 - 2U;
	struct mz_pos pos = first;

	if (recipe->runs_across) {
		pos = mz_cell_pos(
		    recipe->across[!is_start].x, recipe->across[!is_start].y);
		return mz_node_at(mz_step(pos, is_start ? MZ_WEST : MZ_EAST));
	}
	while (!has_cell(maze, pos)) {
		pos.x += step;
		if (pos.x >= grid->width)
			pos = (struct mz_pos){ first.x, pos.y + step };
	}
	return mz_node_at(mz_step(pos, is_start ? MZ_NORTH : MZ_SOUTH));
}

/* A labyrinth's goal is where its path ends. That of a symmetric maze is the
 * counterpart of its start, unless the start is on the axis. */
static uint64_t
default_goal(const struct mz_maze *maze, const struct mz_recipe *recipe)
{
	const struct mz_grid *grid = &maze->grid;
	const uint64_t counterpart = mz_node_at(
	    mz_counterpart_of(grid, recipe->symmetry, mz_pos_of(maze->start)));

	if (recipe->carver->traits & MZ_ONE_PATH &&
	    mz_path_ends_on_left(recipe->width, recipe->height))
		return mz_node_at((struct mz_pos){ 1, grid->height - 1 });
	if (recipe->symmetry != MZ_NO_SYMMETRY && counterpart != maze->start)
		return counterpart;
	return default_entrance(maze, recipe, false);
}

/* So far an end at a side is the cell there, and now it steps out into the
 * wall. An even number of cells has two middles, which swap upside down. */
static void
step_out_at_sides(struct mz_maze *maze, const struct mz_recipe *recipe)
{
	const struct mz_chosen_ends *chosen = &recipe->ends;
	const bool has_side_start =
	    chosen->has_start && mz_is_side(chosen->start);

	if (has_side_start)
		maze->start = mz_node_at(
		    mz_step(mz_pos_of(maze->start), mz_way_out(chosen->start)));
	for (size_t i = 0; i < chosen->goal_count; i++) {
		const unsigned out = mz_way_out(chosen->goals[i]);
		struct mz_pos goal;

		if (!mz_is_side(chosen->goals[i]))
			continue;
		goal = mz_step(mz_pos_of(maze->goals.items[i]), out);
		if (has_side_start && recipe->symmetry == MZ_ROTATED &&
		    out == mz_opposite(mz_way_out(chosen->start)))
			goal = mz_counterpart_of(
			    &maze->grid, MZ_ROTATED, mz_pos_of(maze->start));
		maze->goals.items[i] = mz_node_at(goal);
	}
}

bool
mz_plan_entrances(const struct mz_making *making)
{
	const struct mz_recipe *recipe = making->recipe;
	struct mz_maze *maze = making->maze;
	struct mz_error *err = making->err;

	maze->has_start = true;
	maze->start = default_entrance(maze, recipe, true);
	if (!mz_list_push(&maze->goals, default_goal(maze, recipe), err))
		return false;
	if (mz_any_end_chosen(&recipe->ends) &&
	    !mz_choose_ends(maze, &recipe->ends, err))
		return false;
	step_out_at_sides(maze, recipe);
	for (size_t i = 0; i < mz_end_count(maze); i++) {
		const struct mz_end end = mz_end_at(maze, i);

		if (!mz_check_inside(&maze->grid,
			end.is_start ? "--start" : "--goal",
			mz_pos_of(end.node), MZ_USAGE, err))
			return false;
	}
	return true;
}

void
mz_set_entrances(struct mz_maze *maze, bool are_open)
{
	for (size_t i = 0; i < mz_end_count(maze); i++) {
		const struct mz_pos end = mz_pos_of(mz_end_at(maze, i).node);

		if (mz_is_entrance(maze, end))
			(are_open ? mz_grid_set : mz_grid_clear)(
			    &maze->grid, end);
	}
}

bool
mz_finish_entrances(const struct mz_making *making)
{
	struct mz_maze *maze = making->maze;
	struct mz_error *err = making->err;
	const struct mz_pos entrance = { 1, 0 };
	const struct mz_pos exit = { maze->grid.width - 2,
		maze->grid.height - 1 };

	if (!mz_finish_ends(maze, &making->recipe->ends, MZ_USAGE, err)) {
		/* A place between two cells is open for some seeds only. */
		if (err->status == MZ_USAGE)
			mz_puts(&err->message,
			    "; a cell (X and Y both odd, and inside any mask) "
			    "is open whatever the seed");
		return false;
	}
	maze->start_moved = maze->start != mz_node_at(entrance);
	maze->goals_moved =
	    maze->goals.count > 1 || maze->goals.items[0] != mz_node_at(exit);
	return true;
}
