#include "render/image/image.h"

#include "codec/image.h"
#include "render/image/banner.h"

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
	if (raster->is_hollow && !raster->outlined)
		mz_puts(note, MZ_HOLLOW_ENDING);
}

/* Whether the walls alone would leave out anything that the maze carries. */
static bool
needs_symbols(const struct mz_drawing *drawing)
{
	const struct mz_maze *maze = drawing->maze;

	return mz_maze_shows_ends(maze) || maze->quest.present ||
	    mz_node_set_count(&maze->pickups) > 0 || drawing->caption.len > 0;
}

/* Symbols have no room at a pixel a position. In a bitmap they are as black as
 * the walls, so there they appear only if they are needed and legible. */
bool
mz_image_shows_symbols(const struct mz_render_options *options,
    const struct mz_drawing *drawing, const struct mz_figure *figure,
    enum mz_image_kind kind)
{
	if (options->no_marks)
		return false;
	if (figure->route || options->marks || options->title != NULL ||
	    drawing->heat != NULL)
		return true;
	if (kind == MZ_BITMAP_IMAGE)
		return needs_symbols(drawing) && mz_raster_can_outline(figure);
	return figure->wall > 1 || figure->corridor > 1;
}

bool
mz_image_init(const struct mz_render *render, const struct mz_drawing *drawing,
    enum mz_image_kind kind, struct mz_figure *figure, struct mz_raster *raster)
{
	const struct mz_render_options *options = render->options;
	struct mz_text caption = mz_text_of("");

	*figure =
	    mz_bare_figure(drawing->maze, mz_figure_options(options, drawing));
	raster->outlined = kind == MZ_BITMAP_IMAGE;
	if (mz_image_shows_symbols(options, drawing, figure, kind)) {
		caption = drawing->caption;
		raster->is_hollow = mz_hides_some_wall(figure) &&
		    (!raster->outlined || mz_raster_can_outline(figure));
		if (!mz_add_symbols(figure, render->err))
			return false;
	}
	return mz_paint_banner(render, figure->width, &raster->banner) &&
	    mz_raster_init(
		raster, figure, mz_title_of(render), caption, render->err);
}

static bool
has_lone_post(const struct mz_grid *grid)
{
	for (uint32_t y = 2; y < grid->height; y += 2) {
		const uint64_t *row = mz_grid_row(grid, y);

		for (uint32_t x = 0; x < grid->width; x += 64) {
			const struct mz_around open =
			    mz_grid_around(grid, &row[x / 64]);

			if (~row[x / 64] & MZ_EVEN_BITS & open.north &
			    open.east & open.south & open.west)
				return true;
		}
	}
	return false;
}

bool
mz_hides_some_wall(const struct mz_figure *figure)
{
	return figure->is_shaped ||
	    (figure->thin && has_lone_post(&figure->maze->grid));
}

bool
mz_render_image(struct mz_render *render, const struct mz_drawing *drawing,
    enum mz_image_kind kind,
    void (*write)(struct mz_render *, struct mz_raster *, struct mz_text note))
{
	struct mz_sink note = { 0 };
	struct mz_raster raster = { 0 };
	struct mz_figure figure;

	if (mz_image_init(render, drawing, kind, &figure, &raster)) {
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
