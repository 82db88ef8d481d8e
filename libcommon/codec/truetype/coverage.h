/* codec/truetype/coverage.h: paints glyphs as pixels. */
#ifndef MZ_CODEC_TRUETYPE_COVERAGE_H
#define MZ_CODEC_TRUETYPE_COVERAGE_H

#include "codec/truetype/face.h"

/* Each pixel says how much of it is covered, from 0 to 255. */
struct mz_coverage {
	uint32_t width, height;
	uint8_t *pixels;
};

/* Adds contours, scaled and with their origin at a point. The picture's y runs
 * down, and whatever falls outside it is left out. */
bool mz_cover_contours(struct mz_coverage *coverage,
    const struct mz_contours *contours, struct mz_point origin, double scale,
    struct mz_error *err);

#endif
