/* codec/pixels.h: an image in colour, as a viewer shows it. */
#ifndef MZ_CODEC_PIXELS_H
#define MZ_CODEC_PIXELS_H

#include "base/alloc.h"

/* A larger image is kept only in black and white, if its format allows. */
#define MZ_MAX_COLOR_PIXELS (UINT64_C(1) << 27)
#define MZ_COLOR_PIXELS_LIMIT "the limit of 2^27 (134,217,728) pixels in colour"

/* Each pixel is three bytes: red, green and blue, with any transparency laid
 * over white. Rows run from the top, with no padding. Starts out zeroed. */
struct mz_pixels {
	uint32_t width, height;
	uint8_t *rgb;
	size_t cap;
};

/* Refuses a size that is past the limit. It allocates nothing. */
bool mz_pixels_fit(uint64_t width, uint64_t height, struct mz_error *err);

/* Adds a row, which the caller fills in, to an image whose width is set.
 * Returns NULL after a failure. */
uint8_t *mz_pixels_add_row(struct mz_pixels *pixels, struct mz_error *err);

static inline uint8_t *
mz_pixel_at(const struct mz_pixels *pixels, uint32_t x, uint32_t y)
{
	return pixels->rgb + 3 * ((size_t)y * pixels->width + x);
}

void mz_pixels_free(struct mz_pixels *pixels);

#endif
