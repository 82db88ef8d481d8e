/* codec/png_pixels.h: a PNG's packed data becomes its pixels. */
#ifndef MZ_CODEC_PNG_PIXELS_H
#define MZ_CODEC_PNG_PIXELS_H

#include "codec/image.h"

/* The bits of a colour type. */
enum { MZ_PNG_PALETTE = 1, MZ_PNG_COLOR = 2, MZ_PNG_ALPHA = 4 };

/* What the IHDR, PLTE and tRNS chunks say about the pixels. */
struct mz_png {
	uint32_t width, height;
	unsigned depth, type;
	bool interlaced;
	uint8_t palette[MZ_PALETTE_SIZE][4];
	size_t colors;
	bool has_transparent;
	uint32_t transparent[3]; /* the one colour that is not drawn */
};

/* Sets a bit of image->light for each pixel that, laid over white, is at least
 * half as bright as white. It fills image->pixels, except where codec/image.h
 * says otherwise, and finds the extents of a palette's colours. */
bool mz_png_pixels(const struct mz_png *png, struct mz_text packed,
    struct mz_image *image, struct mz_error *err);

#endif
