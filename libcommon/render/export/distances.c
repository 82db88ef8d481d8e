/* The steps from each position, or each cell, to the nearest goal, as CSV. A
 * wall or a place with no way has -1. */
#include "base/number.h"
#include "render/render.h"

bool
mz_render_distances(struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_maze *maze = drawing->maze;
	const struct mz_grid *grid = &maze->grid;
	const uint32_t width =
	    maze->graph != NULL ? maze->graph->width : grid->width;
	struct mz_sink *out = render->out;

	for (uint32_t y = 0; y < grid->height && out->error == 0; y++) {
		const uint64_t *row =
		    drawing->distances + (size_t)y * grid->width;

		for (uint32_t x = 0; x < width; x++) {
			if (row[x] == 0)
				mz_put(out, "-1", 2);
			else
				mz_put_uint(out, row[x] - 1);
			mz_putc(out, x + 1 < width ? ',' : '\n');
		}
		mz_tick_row(render->progress, "drawing", y, grid->height);
	}
	return mz_sink_check(out, render->err);
}
