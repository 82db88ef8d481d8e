/* The o---o drawing of micromouse contests. */
#include "render/picture/image.h"

static void
put_piece(struct mz_sink *out, struct mz_pos pos, bool open, char marker)
{
	static const char *const walls[2][2] = { { "o", "---" }, { "|", "" } };
	const char middle = (char)(marker != '\0' ? marker : ' ');

	if (!open)
		mz_puts(out, walls[pos.y % 2][pos.x % 2]);
	else if (pos.x % 2 == 0)
		mz_putc(out, middle);
	else
		mz_put(out, (const char[]){ ' ', middle, ' ' }, 3);
}

/* It has a post at every corner and floor in every cell, with no way to say
 * else. */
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
mz_render_micromouse(struct mz_render *render, struct mz_maze *maze)
{
	return can_draw(&maze->grid, render->err) &&
	    mz_render_positions(render, maze, "SG", put_piece);
}
