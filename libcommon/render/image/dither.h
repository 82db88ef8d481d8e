/* render/image/dither.h: the pattern of dots that stands for a colour. */
#ifndef MZ_RENDER_IMAGE_DITHER_H
#define MZ_RENDER_IMAGE_DITHER_H

#include <stdbool.h>
#include <stdint.h>

/* Whether a pixel is black, where so many of every 16 are. */
static inline bool
mz_is_dot(unsigned darkness, uint32_t x, uint32_t y)
{
	static const uint8_t bayer[4][4] = { { 0, 8, 2, 10 }, { 12, 4, 14, 6 },
		{ 3, 11, 1, 9 }, { 15, 7, 13, 5 } };

	return darkness > bayer[y % 4][x % 4];
}

#endif
