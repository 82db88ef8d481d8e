/* codec/bmp_pixels.h: a BMP's rows become its pixels. */
#ifndef MZ_CODEC_BMP_PIXELS_H
#define MZ_CODEC_BMP_PIXELS_H

#include "codec/image.h"

enum { MZ_BMP_ALPHA = 3, MZ_BMP_CHANNELS };

/* What the headers and the palette say about the pixels. */
struct mz_bmp {
	uint32_t width, height;
	unsigned depth;
	bool top_down;
	bool has_runs; /* it is RLE4 or RLE8, as the depth says */

	/* Above a depth of 8, these bits hold red, green, blue and opacity. The
	 * bits of a mask are adjacent, and there may be none. */
	uint32_t masks[MZ_BMP_CHANNELS];

	uint8_t palette[MZ_PALETTE_SIZE][3];
	size_t colors; /* at least 1, up to a depth of 8 */
};

/* Reads the rows, which come next in the source. */
bool mz_bmp_pixels(const struct mz_bmp *bmp, struct mz_source *source,
    struct mz_pixels *pixels);

#endif
