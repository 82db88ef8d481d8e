#include "render/image/image.h"

#include "render/draw.h"
#include "render/image/pixel_canvas.h"
#include "render/rim.h"

/* With fewer pixels to a corridor, a square maze keeps its border of steps. */
#define NARROWEST_FITTED 8U

static void
put_widths_and_ends(struct mz_sink *note, const struct mz_figure *figure)
{
	const struct mz_maze *maze = figure->maze;

	mz_putf(note, "%lu %lu", (unsigned long)figure->wall,
	    (unsigned long)figure->corridor);
	for (size_t i = 0; i < mz_end_count(maze); i++) {
		const struct mz_end end = mz_end_at(maze, i);
		const struct mz_pos pos = mz_pos_of(end.node);

		mz_putf(note, " %s %lu %lu", end.is_start ? "start" : "goal",
		    (unsigned long)pos.x, (unsigned long)pos.y);
	}
}

/* No pixel of a smooth image stands for a position, so its note has each. */
static void
put_drawn_note(struct mz_sink *note, const struct mz_image_job *job)
{
	static const char digits[] = "0123456789abcdef";
	const struct mz_grid *grid = &job->figure.maze->grid;

	mz_putf(note, MZ_DRAWN_WORD "%lu %.0f %.0f %lu %lu ",
	    (unsigned long)mz_pixels_checksum(&job->pixels), job->origin.x,
	    job->origin.y, (unsigned long)grid->width,
	    (unsigned long)grid->height);
	for (uint32_t y = 0; y < grid->height; y++)
		for (uint32_t x = 0; x < grid->width; x += 4)
			mz_putc(note,
			    digits[mz_grid_row(grid, y)[x / 64] >> x % 64 &
				15]);
	mz_putc(note, ' ');
	put_widths_and_ends(note, &job->figure);
}

static void
put_note(struct mz_sink *note, const struct mz_raster *raster)
{
	const struct mz_maze *maze = raster->figure->maze;
	const struct mz_theme *theme = raster->theme;

	put_widths_and_ends(note, raster->figure);
	mz_putf(note, " origin %lu %lu size %lu %lu walls %lu",
	    (unsigned long)raster->origin.x, (unsigned long)raster->origin.y,
	    (unsigned long)maze->grid.width, (unsigned long)maze->grid.height,
	    (unsigned long)mz_walls_checksum(&maze->grid));
	if (!mz_raster_is_plain(raster))
		mz_puts(note, " decorated");
	if (theme != NULL &&
	    (!mz_is_dark(theme->wall) || mz_is_dark(theme->floor) ||
		mz_is_dark(theme->route)))
		mz_puts(note, MZ_INDEXED_WORD);
	if (raster->is_hollow && !raster->outlined)
		mz_puts(note, MZ_HOLLOW_ENDING);
}

/* At one pixel a position there is no room for symbols. In a PBM they are as
 * black as the walls, so there they must be both needed and legible. */
bool
mz_image_shows_symbols(const struct mz_render_options *options,
    const struct mz_drawing *drawing, const struct mz_figure *figure,
    enum mz_image_kind kind)
{
	const struct mz_maze *maze = drawing->maze;
	const bool are_needed = mz_maze_shows_ends(maze) ||
	    maze->quest.present || mz_node_set_count(&maze->pickups) > 0 ||
	    drawing->caption.len > 0;

	if (options->no_marks)
		return false;
	if (figure->route || options->marks || options->title != NULL ||
	    drawing->heat != NULL)
		return true;
	if (kind == MZ_BITMAP_IMAGE)
		return are_needed && mz_raster_can_outline(figure);
	return figure->wall > 1 || figure->corridor > 1;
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

static bool
lay_out_raster(struct mz_image_job *job, const struct mz_render *render,
    const struct mz_drawing *drawing, enum mz_image_kind kind)
{
	struct mz_figure *figure = &job->figure;
	struct mz_raster *raster = &job->raster;
	const bool has_symbols =
	    mz_image_shows_symbols(render->options, drawing, figure, kind);

	raster->theme = render->options->theme;
	raster->banner = job->banner;
	raster->outlined = kind == MZ_BITMAP_IMAGE;
	raster->is_hollow = has_symbols && mz_hides_some_wall(figure) &&
	    (!raster->outlined || mz_raster_can_outline(figure));
	if (has_symbols && !mz_add_symbols(figure, render->err))
		return false;
	if (!mz_raster_init(raster, figure, mz_title_of(render),
		has_symbols ? drawing->caption : mz_text_of(""), render->err))
		return false;
	job->origin = (struct mz_point){ raster->origin.x, raster->origin.y };
	job->width = raster->width;
	job->height = raster->height;
	return true;
}

/* A banner takes the place of the title, and widens the image if need be. */
static void
lay_out_smooth(
    struct mz_image_job *job, struct mz_text title, struct mz_text caption)
{
	const struct mz_coverage banner = job->banner;
	struct mz_layout *layout = &job->layout;
	double wider;

	title.len = banner.pixels != NULL ? 0 : title.len;
	*layout = mz_lay_out(&job->figure, title, caption, true);
	wider = MZ_MAX(banner.width - layout->width, 0);
	job->origin.x = layout->origin.x + floor(wider / 2);
	job->origin.y = layout->origin.y + banner.height;
	layout->width += wider;
	layout->height += banner.height;
	layout->caption_top += banner.height;
}

bool
mz_image_job_init(struct mz_image_job *job, const struct mz_render *render,
    const struct mz_drawing *drawing, enum mz_image_kind kind)
{
	const struct mz_render_options *options = render->options;
	struct mz_figure *figure = &job->figure;
	bool may_fit_rim;

	*job =
	    (struct mz_image_job){ .figure = mz_figure_for(render, drawing) };
	job->is_smooth = mz_needs_smooth_image(options, drawing->maze);
	may_fit_rim = job->is_smooth ||
	    (kind == MZ_PALETTE_IMAGE && !options->no_marks &&
		figure->corridor >= NARROWEST_FITTED);
	if (!mz_paint_banner(render, figure->width, &job->banner) ||
	    (may_fit_rim && !mz_fit_rim(figure, render->err)))
		return false;
	job->is_smooth |= figure->is_fitted;
	if (!job->is_smooth)
		return lay_out_raster(job, render, drawing, kind);
	if ((!options->no_marks && !mz_add_symbols(figure, render->err)) ||
	    !mz_place_icons(figure, options->theme, render->err))
		return false;
	lay_out_smooth(job, mz_title_of(render), drawing->caption);
	return true;
}

void
mz_image_job_free(struct mz_image_job *job)
{
	mz_figure_free(&job->figure);
	mz_free(job->banner.pixels);
	mz_sink_free(&job->note);
	mz_raster_free(&job->raster);
	mz_pixels_free(&job->pixels);
}

static void
put_banner(
    const struct mz_pixel_canvas *canvas, const struct mz_coverage *banner)
{
	const uint32_t left = (canvas->pixels->width - banner->width) / 2;
	const uint32_t ink = mz_label_rgb(&canvas->stroker.canvas);
	const uint8_t *alpha = banner->pixels;

	foreach_pos (pos, banner->width, banner->height)
		mz_blend_pixel(mz_pixel_at(canvas->pixels, left + pos.x, pos.y),
		    ink, *alpha++);
}

static bool
paint_smooth(struct mz_image_job *job, struct mz_render *render)
{
	const struct mz_layout *layout = &job->layout;
	struct mz_pixel_canvas pixels;
	struct mz_canvas *canvas = &pixels.stroker.canvas;

	if (layout->width * layout->height > (double)MZ_MAX_COLOR_PIXELS)
		return mz_fail(render->err, MZ_USAGE,
		    "the image would be %.0f by %.0f pixels, "
		    "past " MZ_COLOR_PIXELS_LIMIT
		    ": lower --corridor-width, or draw an SVG",
		    layout->width, layout->height);
	job->width = (uint32_t)layout->width;
	job->height = (uint32_t)layout->height;
	if (!mz_white_pixels(
		&job->pixels, job->width, job->height, render->err))
		return false;
	if (mz_pixel_canvas_init(&pixels, &job->pixels, render->err)) {
		pixels.fonts = render->fonts;
		canvas->theme = render->options->theme;
		mz_draw_ground(canvas, (struct mz_point){ 0, 0 },
		    (struct mz_point){ layout->width, layout->height });
		mz_report(render->progress, "drawing", 0, 0);
		put_banner(&pixels, &job->banner);
		mz_draw_title(canvas, layout);
		mz_draw_caption(canvas, layout);
		pixels.stroker.origin = job->origin;
		mz_draw_figure(canvas, &job->figure);
		render->lacking = MZ_MAX(render->lacking, pixels.lacking);
	}
	mz_pixel_canvas_free(&pixels);
	return render->err->status == MZ_OK;
}

bool
mz_render_image(struct mz_render *render, const struct mz_drawing *drawing,
    enum mz_image_kind kind,
    void (*encode)(struct mz_render *, struct mz_image_job *))
{
	const struct mz_graph *graph = drawing->maze->graph;
	struct mz_image_job job;

	if (mz_image_job_init(&job, render, drawing, kind) &&
	    (!job.is_smooth || paint_smooth(&job, render))) {
		if (!job.is_smooth)
			put_note(&job.note, &job.raster);
		else if (graph == NULL && kind == MZ_PALETTE_IMAGE)
			put_drawn_note(&job.note, &job);
		else if (graph != NULL && mz_is_layered(graph))
			mz_puts(&job.note, MZ_LAYERED_NOTE);
		encode(render, &job);
		render->lacking = MZ_MAX(render->lacking, job.raster.lacking);
	}
	mz_sink_check(&job.note, render->err);
	mz_image_job_free(&job);
	return mz_sink_check(render->out, render->err) &&
	    render->err->status == MZ_OK;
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
