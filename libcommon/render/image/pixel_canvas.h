/* render/image/pixel_canvas.h: a canvas that paints on an RGB image, with
 * anti-aliasing. */
#ifndef MZ_RENDER_IMAGE_PIXEL_CANVAS_H
#define MZ_RENDER_IMAGE_PIXEL_CANVAS_H

#include "codec/pixels.h"
#include "codec/truetype/typeset.h"
#include "render/image/stroker.h"

struct mz_pixel_canvas {
	struct mz_stroker stroker;
	const struct mz_pixels *pixels;
	struct mz_typeset
	    *fonts;	  /* for labels; NULL for the bitmap font alone */
	uint32_t lacking; /* a character that the bitmap font lacks, or 0 */
};

/* Free the canvas whether or not this succeeds. A failure while drawing goes to
 * `err` too. */
bool mz_pixel_canvas_init(struct mz_pixel_canvas *canvas,
    const struct mz_pixels *pixels, struct mz_error *err);

void mz_pixel_canvas_free(struct mz_pixel_canvas *canvas);

/* Makes a white image to draw on. */
bool mz_white_pixels(struct mz_pixels *pixels, uint32_t width, uint32_t height,
    struct mz_error *err);

#endif
