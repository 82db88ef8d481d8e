/* The picture that the original prints. */
#include "format/render.h"
#include "look/picture.h"
#include "maze/measure.h"

/* A plain row is made in the output's own buffer. */
static void
put_rows(struct mz_render *render, struct mz_picture *picture)
{
	const struct mz_look *look = &render->options->look;
	const struct mz_grid *grid = &picture->maze->grid;
	struct mz_sink *out = render->out, marks = { 0 };

	for (uint32_t y = 0; y < grid->height && out->error == 0; y++) {
		char *row = mz_sink_room(mz_look_is_plain(look) ? out : &marks,
		    grid->width + MZ_ROW_SLACK);

		if (row == NULL)
			break;
		mz_picture_row(picture, y, row);
		if (mz_look_is_plain(look))
			out->len += grid->width;
		else
			mz_put_marks(out, look, grid, (struct mz_pos){ 0, y },
			    (struct mz_text){ row, grid->width });
		mz_putc(out, '\n');
		mz_tick_row(render->progress, "drawing", y, grid->height);
	}
	mz_put_sink(out, &marks);
	mz_sink_free(&marks);
}

bool
mz_render_text(struct mz_render *render, struct mz_maze *maze)
{
	struct mz_picture picture;
	bool ok = mz_picture_init(&picture, maze, true, render->err);

	if (ok) {
		mz_puts(render->out, "start\n");
		put_rows(render, &picture);
		mz_puts(render->out, "end\n");
		if (maze->stats.wanted)
			mz_put_stat_lines(render->out, &maze->stats);
	}
	mz_picture_free(&picture);
	return ok && mz_sink_check(render->out, render->err);
}
