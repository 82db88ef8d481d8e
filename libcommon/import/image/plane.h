/* import/image/plane.h: an image of one byte a pixel, and a count of its
 * values. */
#ifndef MZ_IMPORT_IMAGE_PLANE_H
#define MZ_IMPORT_IMAGE_PLANE_H

#include "maze/picture_map.h"

/* Starts out zeroed. */
struct mz_plane {
	uint32_t width, height;
	uint8_t *bytes;
};

/* Replaces the plane with one of zeros. */
bool mz_plane_init(struct mz_plane *plane, uint32_t width, uint32_t height,
    struct mz_error *err);

static inline uint8_t *
mz_plane_row(const struct mz_plane *plane, uint32_t y)
{
	return plane->bytes + (size_t)y * plane->width;
}

/* Returns 0 outside the plane. */
static inline uint8_t
mz_plane_at(const struct mz_plane *plane, int64_t x, int64_t y)
{
	if (x < 0 || y < 0 || x >= plane->width || y >= plane->height)
		return 0;
	return mz_plane_row(plane, (uint32_t)y)[x];
}

static inline bool
mz_plane_has(const struct mz_plane *plane, struct mz_point at)
{
	return at.x >= 0 && at.y >= 0 && at.x < plane->width &&
	    at.y < plane->height;
}

/* Blends the four pixels around a point. It is 0 outside the plane. */
uint8_t mz_plane_blend(const struct mz_plane *plane, struct mz_point at);

/* Averages each pixel with its neighbours, by weights of 1, 2 and 1 each way.
 */
void mz_plane_smooth(struct mz_plane *plane);

/* Gives each pixel the greatest, or the least, value in a square around it. */
bool mz_plane_spread(struct mz_plane *plane, uint32_t radius, bool greatest,
    struct mz_error *err);

void mz_plane_free(struct mz_plane *plane);

/* Starts out zeroed. A value past the last bin counts as the last. */
#define MZ_HISTOGRAM_BINS 1024U
struct mz_histogram {
	uint64_t bins[MZ_HISTOGRAM_BINS], total;
};

static inline void
mz_histogram_add(struct mz_histogram *tally, uint32_t value, uint64_t weight)
{
	tally->bins[MZ_MIN(value, MZ_HISTOGRAM_BINS - 1)] += weight;
	tally->total += weight;
}

/* Returns the value that this share of the weight is at or below. */
uint32_t mz_histogram_quantile(const struct mz_histogram *tally, double share);

#endif
