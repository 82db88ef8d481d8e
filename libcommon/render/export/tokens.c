/* maze-dataset's tokens, a maze to a line. A cell is (row,column). */
#include "base/number.h"
#include "maze/lattice.h"
#include "render/export/cells.h"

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
put_ends(struct mz_sink *out, const struct mz_maze *maze)
{
	uint64_t cell;

	mz_puts(out, " <ORIGIN_START>");
	mz_find_end_cell(maze, maze->start, &cell);
	put_cell(out, cell);
	mz_puts(out, " <ORIGIN_END> <TARGET_START>");
	for (size_t i = 0; i < maze->goals.count; i++) {
		mz_find_end_cell(maze, maze->goals.items[i], &cell);
		put_cell(out, cell);
	}
	mz_puts(out, " <TARGET_END>");
}

static void
put_route(struct mz_sink *out, const struct mz_maze *maze)
{
	struct mz_walk walk = mz_walk_from_first_cell(maze);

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
		put_ends(out, maze);
	if (mz_has_end_cells(maze) && mz_has_cell_route(render, maze))
		put_route(out, maze);
	mz_putc(out, '\n');
	return mz_sink_check(out, render->err);
}
