/* render/image/brush.h: paints anti-aliased lines and discs on an image. */
#ifndef MZ_RENDER_IMAGE_BRUSH_H
#define MZ_RENDER_IMAGE_BRUSH_H

#include "codec/pixels.h"
#include "render/image/polyline.h"

/* A brush paints in one colour, 0xRRGGBB. It records how much of each pixel it
 * has covered, so that soft edges do not harden where its strokes overlap. */
struct mz_brush {
	struct mz_pixels *pixels;
	uint32_t color;
	uint8_t *covered; /* a byte a pixel, zeroed; NULL to keep no record */
};

/* Paints all that is within `radius` of a segment and inside the image. A
 * segment of no length makes a disc. */
void mz_brush_stroke(const struct mz_brush *brush, struct mz_point from,
    struct mz_point to, double radius);

#endif
