/* render/image/pixel_canvas.h: drawing on pixels, with anti-aliasing. */
#ifndef MZ_RENDER_IMAGE_PIXEL_CANVAS_H
#define MZ_RENDER_IMAGE_PIXEL_CANVAS_H

#include "codec/truetype/typeset.h"
#include "render/canvas.h"

/* stroker.c: a canvas that turns paths into polygons for the rasterizer. It
 * flattens curves, and outlines strokes with their caps and joins. A path is
 * painted as one shape when it ends, so it may overlap itself. A back end
 * embeds this first, and supplies the painter and any labels. */

struct mz_stroker {
	struct mz_canvas canvas;
	struct mz_rasterizer rasterizer;
	mz_run_painter *paint; /* its target is the stroker */

	/* A point is drawn at `origin` plus `scale` times itself. */
	struct mz_point origin;
	double scale;

	/* Calling begin() again changes the pen without ending the shape. */
	struct mz_pen pen;
	uint32_t rgb;		  /* of the pen */
	double radius;		  /* of the pen, in pixels */
	struct mz_point arc_step; /* the cosine and sine of a chord's angle */

	/* The ends of the subpath so far. An offset leads from the middle of
	 * the stroke to its left edge. */
	bool has_segment;
	struct mz_point start, at, start_offset, offset;
};

/* The rasterizer is left for the caller to set up and free. */
struct mz_stroker mz_stroker_for(mz_run_painter *paint);

/* pixel_canvas.c: a canvas that paints on an RGB image, with anti-aliasing. */

struct mz_pixel_canvas {
	struct mz_stroker stroker;
	const struct mz_pixels *pixels;
	struct mz_typeset *fonts; /* NULL for the bitmap font alone */
	uint32_t lacking;	  /* a character that font lacks, or 0 */
};

/* Free the canvas whether or not this succeeds. A failure while drawing goes to
 * `err` too. */
bool mz_pixel_canvas_init(struct mz_pixel_canvas *canvas,
    const struct mz_pixels *pixels, struct mz_error *err);

void mz_pixel_canvas_free(struct mz_pixel_canvas *canvas);

/* Lays 0xRRGGBB over a pixel, with an opacity of up to 255. */
static inline void
mz_blend_pixel(uint8_t *pixel, uint32_t rgb, uint32_t alpha)
{
	for (unsigned i = 0; i < 3; i++)
		pixel[i] =
		    (uint8_t)((pixel[i] * (UINT8_MAX - alpha) +
				  (rgb >> (16 - 8 * i) & 0xFF) * alpha + 127) /
			UINT8_MAX);
}

/* Makes a white image to draw on. */
bool mz_white_pixels(struct mz_pixels *pixels, uint32_t width, uint32_t height,
    struct mz_error *err);

#endif
