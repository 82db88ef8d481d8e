/* A matrix for game engines: 1 is wall and 0 floor. Ends that are not simply
 * the two gaps are 2 and 3, so that the maze reads back. */
#include "render/export/positions.h"

static void
put_value(struct mz_sink *out, struct mz_pos pos, enum mz_position_kind kind)
{
	static const char digits[] = { [MZ_AT_FLOOR] = '0',
		[MZ_AT_WALL] = '1',
		[MZ_AT_START] = '2',
		[MZ_AT_GOAL] = '3' };

	if (pos.x > 0)
		mz_putc(out, ',');
	mz_putc(out, digits[kind]);
}

bool
mz_render_csv(struct mz_render *render, const struct mz_drawing *drawing)
{
	struct mz_tile_scale scale;

	return mz_tile_scale_for(render, &drawing->maze->grid, &scale) &&
	    mz_render_positions(render, drawing->maze, scale, put_value);
}
