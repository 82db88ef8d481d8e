/* codec/truetype/contours.h: the shape of a glyph. */
#ifndef MZ_CODEC_TRUETYPE_CONTOURS_H
#define MZ_CODEC_TRUETYPE_CONTOURS_H

#include "base/point.h"
#include "codec/truetype/face.h"

/* A point that is off the curve is the handle of a parabola. Between two such,
 * the curve passes through the midpoint. */
struct mz_contour_point {
	struct mz_point at; /* each coordinate fits in 15 bits */
	bool is_on_curve, ends_contour;
};

/* Starts out zeroed. Release `points` with mz_free(). */
struct mz_contours {
	struct mz_contour_point *points;
	size_t count, cap;
};

/* Replaces the contours with a glyph's, and with those of its parts if it is
 * made of others. Hints are ignored. A glyph that is damaged is refused. */
bool mz_read_contours(const struct mz_face *face, uint32_t glyph,
    struct mz_contours *contours, struct mz_error *err);

#endif
