/* import/image/plane.h: an image of one byte a pixel, and histograms. */
#ifndef MZ_IMPORT_IMAGE_PLANE_H
#define MZ_IMPORT_IMAGE_PLANE_H

#include "codec/pixels.h"
#include "maze/picture_map.h"

enum mz_axis { MZ_X_AXIS, MZ_Y_AXIS, MZ_AXIS_COUNT };

/* Returns the axis along which a step in a direction goes. */
static inline enum mz_axis
mz_axis_of(unsigned dir)
{
	return dir == MZ_NORTH || dir == MZ_SOUTH ? MZ_Y_AXIS : MZ_X_AXIS;
}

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

/* Returns the pixel that a point lies on, or 0 outside the plane. */
static inline uint8_t
mz_plane_under(const struct mz_plane *plane, struct mz_point at)
{
	if (!mz_plane_has(plane, at))
		return 0;
	return mz_plane_row(plane, (uint32_t)at.y)[(uint32_t)at.x];
}

/* Interpolates between the four pixels around a point within an image, whose
 * samples are `step` bytes apart. */
static inline uint8_t
mz_bilinear(const struct mz_plane *image, size_t step, struct mz_point at)
{
	const uint32_t x = (uint32_t)(MZ_MAX(at.x - 0.5, 0) * 256);
	const uint32_t y = (uint32_t)(MZ_MAX(at.y - 0.5, 0) * 256);
	const uint32_t right = x % 256, down = y % 256;
	const size_t next = x / 256 + 1 < image->width ? step : 0;
	const uint8_t *upper =
	    image->bytes + step * ((size_t)(y / 256) * image->width + x / 256);
	const uint8_t *lower =
	    y / 256 + 1 < image->height ? upper + step * image->width : upper;
	const uint32_t top = upper[0] * (256 - right) + upper[next] * right;
	const uint32_t bottom = lower[0] * (256 - right) + lower[next] * right;

	return (uint8_t)((top * (256 - down) + bottom * down) >> 16);
}

/* Returns 0 outside the plane. */
static inline uint8_t
mz_plane_bilinear(const struct mz_plane *plane, struct mz_point at)
{
	return mz_plane_has(plane, at) ? mz_bilinear(plane, 1, at) : 0;
}

/* The point must be within the picture. */
static inline uint8_t
mz_channel_bilinear(
    const struct mz_pixels *pixels, unsigned channel, struct mz_point at)
{
	const struct mz_plane samples = { pixels->width, pixels->height,
		pixels->rgb + channel };

	return mz_bilinear(&samples, 3, at);
}

void mz_plane_free(struct mz_plane *plane);

/* Starts out zeroed. A value past the last bin counts as the last. */
#define MZ_HISTOGRAM_BINS 1024U
struct mz_histogram {
	uint64_t bins[MZ_HISTOGRAM_BINS], total;
};

static inline void
mz_histogram_add(
    struct mz_histogram *histogram, uint32_t value, uint64_t weight)
{
	histogram->bins[MZ_MIN(value, MZ_HISTOGRAM_BINS - 1)] += weight;
	histogram->total += weight;
}

/* Returns the least value that has `share` of the total weight at or below
 * it. */
uint32_t mz_histogram_quantile(
    const struct mz_histogram *histogram, double share);

static inline uint32_t
mz_histogram_median(const struct mz_histogram *histogram)
{
	return mz_histogram_quantile(histogram, 0.5);
}

/* Statistics of a whole picture come from about 200 rows, this far apart. The
 * step is odd, or it could meet only the posts of a maze. */
static inline uint32_t
mz_row_step(uint32_t height)
{
	return height / 200 | 1;
}

#endif
