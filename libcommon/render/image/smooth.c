#include "render/image/smooth.h"

#include "codec/image.h"
#include "render/draw.h"
#include "render/image/banner.h"
#include "render/image/dither.h"
#include "render/image/image.h"
#include "render/image/layout.h"
#include "render/image/pixel_canvas.h"
#include "render/image/rgb_png.h"

static void
put_banner(struct mz_pixels *pixels, const struct mz_coverage *banner)
{
	const uint32_t left = (pixels->width - banner->width) / 2;

	for (uint32_t y = 0; y < banner->height; y++)
		for (uint32_t x = 0; x < banner->width; x++)
			memset(mz_pixel_at(pixels, left + x, y),
			    UINT8_MAX -
				banner->pixels[(size_t)y * banner->width + x],
			    3);
}

static bool
paint(struct mz_render *render, const struct mz_figure *figure,
    const struct mz_coverage *banner, struct mz_text caption,
    struct mz_pixel_canvas *canvas)
{
	const struct mz_text title = mz_title_of(render);
	const struct mz_layout layout =
	    mz_lay_out_image(figure, title, banner, caption);

	if (layout.width * layout.height > (double)MZ_MAX_COLOR_PIXELS)
		return mz_fail(render->err, MZ_USAGE,
		    "the image would be %.0f by %.0f pixels, "
		    "past " MZ_COLOR_PIXELS_LIMIT
		    ": lower --corridor-width, or draw an SVG",
		    layout.width, layout.height);
	if (!mz_pixel_canvas_init(canvas, (uint32_t)layout.width,
		(uint32_t)layout.height, render->err))
		return false;
	canvas->fonts = render->fonts;
	mz_report(render->progress, "drawing", 0, 0);
	if (banner->pixels != NULL)
		put_banner(&canvas->pixels, banner);
	else
		mz_draw_title(&canvas->canvas, &layout, title);
	mz_draw_caption(&canvas->canvas, &layout, caption);
	canvas->origin = layout.origin;
	mz_draw_figure(&canvas->canvas, figure);
	render->lacking = MZ_MAX(render->lacking, canvas->lacking);
	return render->err->status == MZ_OK;
}

static bool
render_smooth(struct mz_render *render, const struct mz_drawing *drawing,
    bool (*write)(struct mz_sink *, const struct mz_pixels *,
	struct mz_text note, struct mz_error *))
{
	const struct mz_graph *graph = drawing->maze->graph;
	const char *note =
	    graph != NULL && mz_is_layered(graph) ? MZ_LAYERED_NOTE : "";
	struct mz_pixel_canvas canvas = { 0 };
	struct mz_coverage banner = { 0 };
	struct mz_figure figure;
	bool ok = mz_figure_init(&figure, drawing->maze,
	    mz_figure_options(render->options, drawing), render->err);

	ok = ok && mz_paint_banner(render, figure.width, &banner) &&
	    paint(render, &figure, &banner, drawing->caption, &canvas) &&
	    write(render->out, &canvas.pixels, mz_text_of(note), render->err);
	mz_free(banner.pixels);
	mz_pixel_canvas_free(&canvas);
	mz_figure_free(&figure);
	return ok;
}

bool
mz_render_smooth_png(struct mz_render *render, const struct mz_drawing *drawing)
{
	return render_smooth(render, drawing, mz_put_rgb_png);
}

/* A grey is the edge of a line, and goes to black or white. A colour is dotted.
 */
static bool
is_black(const uint8_t *rgb, uint32_t x, uint32_t y)
{
	const uint32_t light = mz_weigh_color(rgb[0], rgb[1], rgb[2]) / 1000;

	if (light < 128 || (rgb[0] == rgb[1] && rgb[1] == rgb[2]))
		return light < 128;
	return mz_is_dot((255 - light) / 28, x, y);
}

static bool
put_pbm(struct mz_sink *out, const struct mz_pixels *pixels,
    struct mz_text note, struct mz_error *err)
{
	mz_put_pbm_header(out, pixels->width, pixels->height, note);
	for (uint32_t y = 0; y < pixels->height; y++) {
		for (uint32_t first = 0; first < pixels->width; first += 8) {
			unsigned bits = 0;

			for (uint32_t x = first;
			     x < MZ_MIN(first + 8, pixels->width); x++)
				bits |= (unsigned)is_black(
					    mz_pixel_at(pixels, x, y), x, y)
				    << (7 - x % 8);
			mz_putc(out, (char)bits);
		}
	}
	return mz_sink_check(out, err);
}

bool
mz_render_smooth_pbm(struct mz_render *render, const struct mz_drawing *drawing)
{
	return render_smooth(render, drawing, put_pbm);
}
