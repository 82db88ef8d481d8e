/* The o---o drawing of micromouse contests. */
#include "render/export/positions.h"

static void
put_piece(struct mz_sink *out, struct mz_pos pos, enum mz_position_kind kind)
{
	static const char *const walls[2][2] = { { "o", "---" }, { "|", "" } };
	static const char letters[] = {
		[MZ_AT_FLOOR] = ' ', [MZ_AT_START] = 'S', [MZ_AT_GOAL] = 'G'
	};

	if (kind == MZ_AT_WALL)
		mz_puts(out, walls[pos.y % 2][pos.x % 2]);
	else if (pos.x % 2 == 0)
		mz_putc(out, letters[kind]);
	else
		mz_put(out, (const char[]){ ' ', letters[kind], ' ' }, 3);
}

/* The drawing has a post at every corner and floor in every cell, and cannot
 * show anything else there. */
static bool
can_draw(const struct mz_grid *grid, struct mz_error *err)
{
	if (grid->width % 2 == 0 || grid->height % 2 == 0 || grid->height < 3)
		return mz_refuse(err,
		    "a micromouse drawing needs odd sides of 3 or more, not "
		    "%lu by %lu; csv holds any maze",
		    (unsigned long)grid->width, (unsigned long)grid->height);
	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y++)
		for (pos.x = pos.y % 2; pos.x < grid->width; pos.x += 2)
			if (mz_grid_get(grid, pos) != mz_is_cell(pos))
				return mz_refuse(err,
				    "a micromouse drawing cannot show the %s "
				    "at %lu,%lu; csv holds any maze",
				    mz_is_cell(pos) ? "solid cell" :
						      "missing post",
				    (unsigned long)pos.x, (unsigned long)pos.y);
	return true;
}

bool
mz_render_micromouse(struct mz_render *render, const struct mz_drawing *drawing)
{
	return can_draw(&drawing->maze->grid, render->err) &&
	    mz_render_positions(
		render, drawing->maze, MZ_ONE_TILE_EACH, put_piece);
}
