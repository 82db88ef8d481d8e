/* The formats that list a square maze by cells. */
#include "render/export/array.h"

#include "base/number.h"
#include "maze/lattice.h"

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

/* maze-dataset's tokens, a maze to a line. A cell is (row,column). */

#define LINK_SIGN " <-->"
#define CELL_ROOM (sizeof " (1000000,1000000)")

static char *
spell_cell(char *at, struct mz_pos pos)
{
	*at++ = ' ';
	*at++ = '(';
	at = mz_spell_uint(at, pos.y / 2);
	*at++ = ',';
	at = mz_spell_uint(at, pos.x / 2);
	*at++ = ')';
	return at;
}

static void
put_cell(struct mz_sink *out, uint64_t node)
{
	char *room = mz_sink_room(out, CELL_ROOM);

	if (room != NULL)
		out->len += (size_t)(spell_cell(room, mz_pos_of(node)) - room);
}

static void
put_link(struct mz_sink *out, const struct mz_grid *grid, struct mz_pos cell,
    unsigned dir)
{
	const struct mz_pos next = mz_step(mz_step(cell, dir), dir);
	char *room, *at;

	if (!mz_grid_get(grid, mz_step(cell, dir)) ||
	    !mz_grid_get(grid, next) ||
	    (room = mz_sink_room(out, 3 * CELL_ROOM)) == NULL)
		return;
	at = spell_cell(room, cell);
	memcpy(at, LINK_SIGN, sizeof LINK_SIGN);
	at = spell_cell(at + sizeof LINK_SIGN - 1, next);
	*at++ = ' ';
	*at++ = ';';
	out->len += (size_t)(at - room);
}

static void
put_end_and_path_tokens(
    const struct mz_render *render, const struct mz_maze *maze)
{
	struct mz_walk walk = mz_walk_from_first_cell(maze);
	struct mz_sink *out = render->out;
	uint64_t cell;

	mz_puts(out, " <ORIGIN_START>");
	for (size_t i = 0; i < mz_end_count(maze); i++) {
		mz_find_end_cell(maze, mz_end_at(maze, i).node, &cell);
		put_cell(out, cell);
		if (i == 0)
			mz_puts(out, " <ORIGIN_END> <TARGET_START>");
	}
	mz_puts(out, " <TARGET_END>");
	if (!mz_has_cell_route(render, maze))
		return;
	mz_puts(out, " <PATH_START>");
	do
		put_cell(out, walk.node);
	while (mz_walk_to_cell(&walk));
	mz_puts(out, " <PATH_END>");
}

bool
mz_render_tokens(struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_maze *maze = drawing->maze;
	const struct mz_grid *grid = &maze->grid;
	struct mz_sink *out = render->out;

	if (!mz_need_lattice(maze, "tokens", render->err))
		return false;
	mz_puts(out, "<ADJLIST_START>");
	for (struct mz_pos cell = { 1, 1 }; cell.y < grid->height;
	     cell.y += 2) {
		for (cell.x = 1; cell.x < grid->width; cell.x += 2) {
			if (mz_grid_get(grid, cell)) {
				put_link(out, grid, cell, MZ_EAST);
				put_link(out, grid, cell, MZ_SOUTH);
			}
		}
	}
	mz_puts(out, " <ADJLIST_END>");
	if (mz_has_end_cells(maze))
		put_end_and_path_tokens(render, maze);
	mz_putc(out, '\n');
	return mz_sink_check(out, render->err);
}

/* Three lists of each cell's walls: wall digits, and the micromouse formats
 * .maz and .num. */

#define CLASSIC_SIDE 33U
#define HALF_SIZE_SIDE 65U

/* Returns a bit for each enum mz_dir in which a cell has a wall. A solid cell
 * has all four. */
static unsigned
walls_of_cell(const struct mz_grid *grid, uint32_t column, uint32_t row)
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

static void
put_ends_and_route(struct mz_render *render, const struct mz_maze *maze)
{
	struct mz_sink *out = render->out;
	uint64_t start, goal;

	if (!mz_maze_has_ends(maze) ||
	    !mz_find_end_cell(maze, maze->start, &start) ||
	    !mz_find_end_cell(maze, mz_goal_reached(maze), &goal))
		return;
	mz_putf(out, "\n%lu,%lu\n%lu,%lu\n", mz_pos_of(start).x / 2UL,
	    mz_pos_of(start).y / 2UL, mz_pos_of(goal).x / 2UL,
	    mz_pos_of(goal).y / 2UL);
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
			    "0123456789ABCDEF"[walls_of_cell(
				grid, column, row)]);
		mz_putc(render->out, '\n');
	}
	put_ends_and_route(render, drawing->maze);
	return mz_sink_check(render->out, render->err);
}

static void
put_num_line(struct mz_sink *out, struct mz_pos cell, unsigned walls)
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

/* Both micromouse formats go up each column in turn, from the bottom left. */
static bool
put_columns(struct mz_render *render, const struct mz_grid *grid, bool as_bytes)
{
	const uint32_t rows = grid->height / 2;

	for (struct mz_pos cell = { 0, 0 }; cell.x < grid->width / 2;
	     cell.x++) {
		for (cell.y = 0; cell.y < rows; cell.y++) {
			const unsigned walls =
			    walls_of_cell(grid, cell.x, rows - 1 - cell.y);

			if (as_bytes)
				mz_putc(render->out, (char)walls);
			else
				put_num_line(render->out, cell, walls);
		}
	}
	return mz_sink_check(render->out, render->err);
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
	return put_columns(render, grid, true);
}

bool
mz_render_num(struct mz_render *render, const struct mz_drawing *drawing)
{
	return mz_need_lattice(drawing->maze, "num", render->err) &&
	    put_columns(render, &drawing->maze->grid, false);
}
