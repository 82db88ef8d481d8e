#include "render/image/pixel_canvas.h"

#include "codec/checksum.h"
#include "render/image/raster.h"

/* A dot of the bitmap font is this share of a label's size. */
#define DOT_SIZE 0.1

/* Coverage is rounded to a multiple of this. Its 16 levels look the same as
 * 256, and compress far better. */
#define COVERAGE_STEP 17U

static void
blend_run(void *target, struct mz_pixel_run run)
{
	const struct mz_pixel_canvas *self = target;
	const uint32_t alpha =
	    (run.coverage + COVERAGE_STEP / 2) / COVERAGE_STEP * COVERAGE_STEP;
	const uint32_t rgb = self->stroker.rgb;
	uint8_t *pixel = mz_pixel_at(self->pixels, run.x, run.y);

	for (uint32_t i = 0; i < run.length; i++, pixel += 3)
		mz_blend_pixel(pixel, rgb, alpha);
}

/* Horizontal edges cross no scanline, so a square needs only its two sides. */
static void
add_square(
    struct mz_rasterizer *rasterizer, struct mz_point corner, double size)
{
	const double right = corner.x + size, bottom = corner.y + size;

	mz_add_edge(rasterizer, (struct mz_point){ corner.x, bottom }, corner);
	mz_add_edge(rasterizer, (struct mz_point){ right, corner.y },
	    (struct mz_point){ right, bottom });
}

/* Dots are a whole number of pixels if they can be, to keep letters crisp. */
static void
trace_bitmap_label(struct mz_pixel_canvas *self, struct mz_point at,
    double size, struct mz_text text)
{
	const double exact = size * DOT_SIZE;
	const double dot = exact < 0.75 ? exact : MZ_MAX(floor(exact), 1);
	const double width = ((double)mz_bitmap_text_width(text) - 1) * dot;
	const struct mz_point corner = { floor(at.x - width / 2 + 0.5),
		floor(at.y - (MZ_FONT_TOP + MZ_CAPITAL_HEIGHT) * dot + 0.5) };

	for (unsigned y = 0; y < MZ_FONT_HEIGHT; y++) {
		struct mz_point place = { 0, y };

		for (struct mz_text rest = text; rest.len > 0;) {
			const unsigned dots =
			    mz_take_dots(&rest, y, &self->lacking);

			for (unsigned i = 0; i < MZ_FONT_WIDTH; i++, place.x++)
				if (dots << i & MZ_FIRST_DOT)
					add_square(&self->stroker.rasterizer,
					    mz_along(corner, place, dot), dot);
		}
	}
}

static void
label(struct mz_canvas *canvas, struct mz_point at, double size,
    struct mz_text text)
{
	struct mz_pixel_canvas *self = (struct mz_pixel_canvas *)(void *)canvas;
	struct mz_rasterizer *rasterizer = &self->stroker.rasterizer;
	const struct mz_pen label_pen = { .color = MZ_TRUE_COLOR +
		    mz_label_rgb(canvas) };

	at = mz_along(at, self->stroker.origin, 1);
	canvas->begin(canvas, label_pen);
	if (mz_wants_font(self->fonts, text, rasterizer->err)) {
		at.x -= size * mz_typeset_width(self->fonts, text) / 2;
		mz_typeset_trace(self->fonts, text, at, size, rasterizer);
	} else {
		trace_bitmap_label(self, at, size, text);
	}
	canvas->end(canvas, label_pen);
}

/* The icon is moved to a whole pixel, which keeps its edges sharp. */
static void
paint_icon(struct mz_canvas *canvas, const struct mz_icon *icon,
    struct mz_point corner, struct mz_point size)
{
	const struct mz_pixel_canvas *self = (void *)canvas;
	const struct mz_point min = mz_along(corner, self->stroker.origin, 1);
	const uint32_t left = (uint32_t)mz_round(MZ_MAX(min.x, 0)),
		       top = (uint32_t)mz_round(MZ_MAX(min.y, 0));
	const double width = MZ_MIN(size.x, (double)self->pixels->width - left);
	const double height =
	    MZ_MIN(size.y, (double)self->pixels->height - top);
	const double step = icon->width / size.x;
	uint8_t rgba[MZ_RGBA];

	for (uint32_t y = 0; y + 0.5 < height; y++)
		for (uint32_t x = 0; x + 0.5 < width; x++) {
			const struct mz_point middle = { (x + 0.5) * step,
				(y + 0.5) * step };

			mz_icon_sample(icon, middle, step, rgba);
			mz_blend_pixel(
			    mz_pixel_at(self->pixels, left + x, top + y),
			    mz_load_big32((char *)rgba) >> 8, rgba[3]);
		}
}

bool
mz_pixel_canvas_init(struct mz_pixel_canvas *self,
    const struct mz_pixels *pixels, struct mz_error *err)
{
	*self = (struct mz_pixel_canvas){ .stroker = mz_stroker_for(blend_run),
		.pixels = pixels };
	self->stroker.canvas.label = label;
	self->stroker.canvas.icon = paint_icon;
	return mz_rasterizer_init(&self->stroker.rasterizer, pixels->width,
	    pixels->height, MZ_IMAGE_SCANLINES, err);
}

void
mz_pixel_canvas_free(struct mz_pixel_canvas *self)
{
	mz_rasterizer_free(&self->stroker.rasterizer);
}

bool
mz_white_pixels(struct mz_pixels *pixels, uint32_t width, uint32_t height,
    struct mz_error *err)
{
	if (!mz_pixels_init(pixels, width, height, err))
		return false;
	memset(pixels->rgb, UINT8_MAX, (size_t)3 * width * height);
	return true;
}
