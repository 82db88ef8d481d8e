/* A matrix for game engines: 1 is wall and 0 floor. Ends that are not simply
 * the two gaps are 2 and 3, so that the maze reads back. */
#include "render/picture/image.h"

static void
put_value(struct mz_sink *out, struct mz_pos pos, bool open, char marker)
{
	if (pos.x > 0)
		mz_putc(out, ',');
	mz_putc(out, (char)(marker != '\0' ? marker : open ? '0' : '1'));
}

bool
mz_render_csv(struct mz_render *render, struct mz_maze *maze)
{
	return mz_render_positions(render, maze, "23", put_value);
}
