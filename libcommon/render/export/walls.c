/* Three lists of each cell's walls: wall digits, and the micromouse formats
 * .maz and .num. */
#include "base/number.h"
#include "maze/lattice.h"
#include "render/export/cells.h"

#define CLASSIC_SIDE 33U
#define HALF_SIZE_SIDE 65U

static void
put_cell_line(struct mz_sink *out, uint64_t cell)
{
	mz_put_uint(out, mz_pos_of(cell).x / 2);
	mz_putc(out, ',');
	mz_put_uint(out, mz_pos_of(cell).y / 2);
	mz_putc(out, '\n');
}

static void
put_ends_and_route(struct mz_render *render, const struct mz_maze *maze)
{
	struct mz_sink *out = render->out;
	uint64_t start, goal;

	if (!mz_maze_has_ends(maze) ||
	    !mz_find_end_cell(maze, maze->start, &start) ||
	    !mz_find_end_cell(maze, mz_goal_reached(maze), &goal))
		return;
	mz_putc(out, '\n');
	put_cell_line(out, start);
	put_cell_line(out, goal);
	if (!mz_has_cell_route(render, maze))
		return;
	for (struct mz_walk walk = mz_walk_from_first_cell(maze);
	     mz_walk_to_cell(&walk);)
		mz_putc(out,
		    MZ_COMPASS[mz_route_side(
			walk.route, walk.steps_taken - 1)]);
	mz_putc(out, '\n');
}

bool
mz_render_digits(struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_grid *grid = &drawing->maze->grid;

	if (!mz_need_lattice(drawing->maze, "digits", render->err))
		return false;
	for (uint32_t row = 0; row < grid->height / 2; row++) {
		for (uint32_t column = 0; column < grid->width / 2; column++)
			mz_putc(render->out,
			    "0123456789ABCDEF"[mz_walls_of_cell(
				grid, column, row)]);
		mz_putc(render->out, '\n');
	}
	put_ends_and_route(render, drawing->maze);
	return mz_sink_check(render->out, render->err);
}

/* Both micromouse formats go up each column in turn, from the bottom left. */
static bool
put_columns(struct mz_render *render, const struct mz_grid *grid,
    void (*put)(struct mz_sink *, struct mz_pos, unsigned))
{
	const uint32_t rows = grid->height / 2;

	for (struct mz_pos cell = { 0, 0 }; cell.x < grid->width / 2; cell.x++)
		for (cell.y = 0; cell.y < rows; cell.y++)
			put(render->out, cell,
			    mz_walls_of_cell(grid, cell.x, rows - 1 - cell.y));
	return mz_sink_check(render->out, render->err);
}

static void
put_byte(struct mz_sink *out, struct mz_pos cell, unsigned walls)
{
	(void)cell;
	mz_putc(out, (char)walls);
}

bool
mz_render_maz(struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_grid *grid = &drawing->maze->grid;

	if (!mz_need_lattice(drawing->maze, "maz", render->err))
		return false;
	if (grid->width != grid->height ||
	    (grid->width != CLASSIC_SIDE && grid->width != HALF_SIZE_SIDE))
		return mz_refuse(render->err,
		    "maz holds 16 by 16 cells or 32 by 32, not %lu by %lu; num "
		    "holds any size",
		    (unsigned long)grid->width / 2,
		    (unsigned long)grid->height / 2);
	return put_columns(render, grid, put_byte);
}

static void
put_line(struct mz_sink *out, struct mz_pos cell, unsigned walls)
{
	mz_put_uint(out, cell.x);
	mz_putc(out, ' ');
	mz_put_uint(out, cell.y);
	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		mz_putc(out, ' ');
		mz_putc(out, walls >> dir & 1 ? '1' : '0');
	}
	mz_putc(out, '\n');
}

bool
mz_render_num(struct mz_render *render, const struct mz_drawing *drawing)
{
	return mz_need_lattice(drawing->maze, "num", render->err) &&
	    put_columns(render, &drawing->maze->grid, put_line);
}
