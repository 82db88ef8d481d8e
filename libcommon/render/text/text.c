/* The picture that the original prints. */
#include "render/render.h"
#include "render/text/rows.h"

/* Heat is shown as the background colour, or without colour as a digit. */
static void
put_heat_row(const struct mz_render *render, const struct mz_grid *grid,
    uint32_t y, const char *marks, const uint8_t *heat)
{
	static const uint8_t ramp[10] = { 230, 229, 193, 157, 158, 122, 116,
		117, 111, 105 };
	const struct mz_look *look = &render->look;

	for (struct mz_pos pos = { 0, y }; pos.x < grid->width; pos.x++) {
		const size_t level =
		    (heat[pos.x] - 1U) * MZ_COUNT(ramp) / MZ_HEAT_LEVELS;

		if (heat[pos.x] > 0 && look->color)
			mz_putf(render->out, "\033[0;38;5;16;48;5;%dm%c\033[0m",
			    ramp[level], marks[pos.x]);
		else if (heat[pos.x] > 0 && marks[pos.x] == MZ_MARK_FLOOR)
			mz_putc(render->out, (char)('0' + level));
		else
			mz_put_marks(render->out, look, grid, pos,
			    (struct mz_text){ marks + pos.x, 1 });
	}
}

/* A plain row is built in the output's own buffer, and any other in `marks`. */
static void
put_rows(
    struct mz_render *render, struct mz_text_rows *picture, const uint8_t *heat)
{
	const struct mz_look *look = &render->look;
	const struct mz_grid *grid = &picture->maze->grid;
	const bool plain = mz_look_is_plain(look) && heat == NULL;
	struct mz_sink *out = render->out, marks = { 0 };

	for (uint32_t y = 0; y < grid->height && out->error == 0; y++) {
		char *row = mz_sink_room(
		    plain ? out : &marks, grid->width + MZ_ROW_SLACK);

		if (row == NULL)
			break;
		mz_text_rows_next(picture, y, row);
		if (plain)
			out->len += grid->width;
		else if (heat != NULL)
			put_heat_row(render, grid, y, row,
			    heat + (size_t)y * grid->width);
		else
			mz_put_marks(out, look, grid, (struct mz_pos){ 0, y },
			    (struct mz_text){ row, grid->width });
		mz_putc(out, '\n');
		mz_tick_row(render->progress, "drawing", y, grid->height);
	}
	mz_sink_inherit_error(out, &marks);
	mz_sink_free(&marks);
}

bool
mz_render_text(struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_render_options *options = render->options;
	struct mz_sink *out = render->out;
	struct mz_text_rows picture;
	const bool ok = mz_text_rows_init(&picture, drawing->maze,
	    !options->no_solution, options->as_original, render->err);

	if (ok) {
		if (options->title != NULL) {
			mz_put_escaped(out, mz_title_of(render));
			mz_putc(out, '\n');
		}
		mz_puts(out, "start\n");
		put_rows(render, &picture, drawing->heat);
		mz_puts(out, "end\n");
		mz_put_text(out, drawing->caption);
	}
	mz_text_rows_free(&picture);
	return ok && mz_sink_check(out, render->err);
}
