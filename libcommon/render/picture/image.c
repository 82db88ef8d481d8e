#include "render/picture/image.h"

#include "codec/image.h"
#include "render/picture/banner.h"

static void
put_note(struct mz_sink *note, const struct mz_raster *raster)
{
	const struct mz_figure *figure = raster->figure;
	const struct mz_maze *maze = figure->maze;

	mz_putf(note, "%lu %lu", (unsigned long)figure->wall,
	    (unsigned long)figure->corridor);
	for (size_t i = 0; i < mz_end_count(maze); i++) {
		const struct mz_end end = mz_end_at(maze, i);
		const struct mz_pos pos = mz_pos_of(end.node);

		mz_putf(note, " %s %lu %lu", end.is_start ? "start" : "goal",
		    (unsigned long)pos.x, (unsigned long)pos.y);
	}
	mz_putf(note, " origin %lu %lu size %lu %lu walls %lu",
	    (unsigned long)raster->origin.x, (unsigned long)raster->origin.y,
	    (unsigned long)maze->grid.width, (unsigned long)maze->grid.height,
	    (unsigned long)mz_walls_checksum(&maze->grid));
	if (!mz_raster_is_plain(raster))
		mz_puts(note, " decorated");
	if (raster->is_hollow)
		mz_puts(note, MZ_HOLLOW_ENDING);
}

bool
mz_image_shows_symbols(
    const struct mz_render_options *options, const struct mz_drawing *drawing)
{
	if (mz_shows_route(options, drawing->maze))
		return true;
	return options->marks || options->title != NULL ||
	    drawing->heat != NULL;
}

bool
mz_image_init(const struct mz_render *render, const struct mz_drawing *drawing,
    struct mz_figure *figure, struct mz_raster *raster)
{
	struct mz_figure_options wanted =
	    mz_figure_options(render->options, drawing);
	struct mz_text caption = drawing->caption;

	wanted.symbols = mz_image_shows_symbols(render->options, drawing);
	if (!wanted.symbols)
		caption.len = 0;
	return mz_figure_init(figure, drawing->maze, wanted, render->err) &&
	    mz_paint_banner(render, figure->width, &raster->banner) &&
	    mz_raster_init(
		raster, figure, mz_title_of(render), caption, render->err);
}

bool
mz_hides_some_wall(const struct mz_figure *figure)
{
	const struct mz_grid *grid = &figure->maze->grid;

	for (struct mz_pos pos = { 2, 2 }; figure->thin && pos.y < grid->height;
	     pos.y += 2)
		for (pos.x = 2; pos.x < grid->width; pos.x += 2)
			if (mz_grid_ways(grid, pos) == (1U << MZ_DIRS) - 1 &&
			    !mz_grid_get(grid, pos))
				return true;
	return figure->is_shaped;
}

bool
mz_render_image(struct mz_render *render, const struct mz_drawing *drawing,
    bool has_palette,
    void (*write)(struct mz_render *, struct mz_raster *, struct mz_text note))
{
	struct mz_sink note = { 0 };
	struct mz_raster raster = { 0 };
	struct mz_figure figure;

	if (mz_image_init(render, drawing, &figure, &raster)) {
		raster.is_hollow = has_palette &&
		    !mz_raster_is_plain(&raster) && mz_hides_some_wall(&figure);
		put_note(&note, &raster);
		write(render, &raster, mz_text_in(&note));
		render->lacking = MZ_MAX(render->lacking, raster.lacking);
	}
	mz_sink_check(&note, render->err);
	mz_sink_check(render->out, render->err);
	mz_raster_free(&raster);
	mz_figure_free(&figure);
	mz_sink_free(&note);
	return render->err->status == MZ_OK;
}

void
mz_put_pbm_header(
    struct mz_sink *out, uint32_t width, uint32_t height, struct mz_text note)
{
	mz_puts(out, "P4");
	if (note.len > 0) {
		mz_puts(out, "\n# " MZ_IMAGE_NOTE ": ");
		mz_put_text(out, note);
	}
	mz_putf(
	    out, "\n%lu %lu\n", (unsigned long)width, (unsigned long)height);
}

/* Black is 0 and white is 1, so each pixel is a bit already. The multiplication
 * gathers eight of them in the top byte of a word. */
void
mz_pack_row(const struct mz_raster *raster, uint8_t *bits)
{
	const uint64_t gather = UINT64_C(0x8040201008040201);

	for (uint32_t x = 0; x < raster->width; x += 8)
		bits[x / 8] =
		    (uint8_t)(mz_load64(raster->pixels + x) * gather >> 56);
}
