/* codec/pixels.h: an RGB image, and arithmetic on colours. */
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

/* Refuses an image that leaves over 2^24 pixels to its background, since no
 * data would stand behind the memory that they take. */
bool mz_undrawn_pixels_fit(uint64_t count, struct mz_error *err);

/* Makes a black image of a size that is not zero. */
bool mz_pixels_init(struct mz_pixels *pixels, uint32_t width, uint32_t height,
    struct mz_error *err);

/* Adds a row, which the caller fills in, to an image whose width is set.
 * Returns NULL after a failure. */
uint8_t *mz_pixels_add_row(struct mz_pixels *pixels, struct mz_error *err);

static inline uint8_t *
mz_pixel_at(const struct mz_pixels *pixels, uint32_t x, uint32_t y)
{
	return pixels->rgb + 3 * ((size_t)y * pixels->width + x);
}

/* Returns a thousand times a colour's brightness, by the weights of ITU-R
 * BT.601. Each sample may have up to 16 bits. */
static inline uint32_t
mz_weigh_color(uint32_t red, uint32_t green, uint32_t blue)
{
	return 299 * red + 587 * green + 114 * blue;
}

static inline int
mz_max_channel(const uint8_t *rgb)
{
	return MZ_MAX(rgb[0], MZ_MAX(rgb[1], rgb[2]));
}

static inline int
mz_chroma(const uint8_t *rgb)
{
	return mz_max_channel(rgb) - MZ_MIN(rgb[0], MZ_MIN(rgb[1], rgb[2]));
}

/* Scales a sample that runs from 0 to `full` to the nearest byte. */
static inline uint8_t
mz_sample_to_byte(uint64_t sample, uint64_t full)
{
	return (uint8_t)((sample * 255 + full / 2) / full);
}

/* Lays a sample over white. It and its opacity run from 0 to `full`, which has
 * up to 16 bits. */
static inline uint8_t
mz_over_white(uint64_t sample, uint64_t alpha, uint64_t full)
{
	return mz_sample_to_byte(
	    sample * alpha + full * (full - alpha), full * full);
}

void mz_pixels_free(struct mz_pixels *pixels);

#endif
