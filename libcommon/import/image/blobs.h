/* import/image/blobs.h: planes of bytes, histograms, boxes and blobs. */
#ifndef MZ_IMPORT_IMAGE_BLOBS_H
#define MZ_IMPORT_IMAGE_BLOBS_H

#include "codec/pixels.h"
#include "maze/picture_map.h"

enum mz_axis { MZ_X_AXIS, MZ_Y_AXIS, MZ_AXIS_COUNT };

/* Returns the axis along which a step in a direction goes. */
static inline enum mz_axis
mz_axis_of(unsigned dir)
{
	return dir == MZ_NORTH || dir == MZ_SOUTH ? MZ_Y_AXIS : MZ_X_AXIS;
}

/* An image of one byte a pixel. It starts out zeroed. */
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

enum mz_filter { MZ_BLUR, MZ_DILATE, MZ_ERODE };

/* Gives each sample the 1-2-1 mean of the 3 by 3 around it, or their maximum,
 * or their minimum, so many times over. */
void mz_filter_pixels(
    const struct mz_pixels *pixels, enum mz_filter filter, unsigned passes);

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

/* Returns the least value with `share` of the total weight at or below it. */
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

#define foreach_sampled_pos(pos, width, height) \
	for (struct mz_pos pos = { 0, 0 }; pos.y < (height); \
	     pos.y += mz_row_step(height)) \
		for (pos.x = 0; pos.x < (width); pos.x++)

/* The right and bottom are just outside the box. */
struct mz_box {
	uint32_t left, top, right, bottom;
};

static inline uint32_t
mz_box_side(struct mz_box box)
{
	return MZ_MAX(box.right - box.left, box.bottom - box.top);
}

static inline struct mz_box
mz_box_union(struct mz_box a, struct mz_box b)
{
	return (struct mz_box){ MZ_MIN(a.left, b.left), MZ_MIN(a.top, b.top),
		MZ_MAX(a.right, b.right), MZ_MAX(a.bottom, b.bottom) };
}

static inline uint32_t
mz_box_breadth(struct mz_box box)
{
	return MZ_MIN(box.right - box.left, box.bottom - box.top);
}

static inline uint64_t
mz_box_area(struct mz_box box)
{
	return (uint64_t)(box.right - box.left) * (box.bottom - box.top);
}

static inline struct mz_point
mz_box_middle(struct mz_box box)
{
	return (struct mz_point){ (box.left + box.right) / 2.0,
		(box.top + box.bottom) / 2.0 };
}

static inline double
mz_box_diagonal(struct mz_box box)
{
	return mz_span((struct mz_point){ box.left, box.top },
	    (struct mz_point){ box.right, box.bottom });
}

static inline bool
mz_box_encloses(struct mz_box outer, struct mz_box inner)
{
	return outer.left < inner.left && outer.top < inner.top &&
	    outer.right > inner.right && outer.bottom > inner.bottom;
}

/* Counts the edges of a picture of this size that a box touches. */
static inline unsigned
mz_box_edges(struct mz_box box, uint32_t width, uint32_t height)
{
	return (unsigned)(box.left == 0) + (box.top == 0) +
	    (box.right == width) + (box.bottom == height);
}

static inline struct mz_pos
mz_nearest_in_box(struct mz_box box, struct mz_pos pos)
{
	return (struct mz_pos){ MZ_MIN(MZ_MAX(pos.x, box.left), box.right - 1),
		MZ_MIN(MZ_MAX(pos.y, box.top), box.bottom - 1) };
}

/* Returns the share of the smaller box that the two have in common. */
double mz_box_overlap(struct mz_box a, struct mz_box b);

/* Returns how far a point is from a box, or 0 if it is inside. */
double mz_box_distance(struct mz_box box, struct mz_point point);

struct mz_run {
	uint32_t y, from, to; /* `to` is just past the run */
	uint32_t blob;
};

static inline struct mz_box
mz_run_box(const struct mz_run *run)
{
	return (struct mz_box){ run->from, run->y, run->to, run->y + 1 };
}

/* A connected component, stored as horizontal runs of pixels. */
struct mz_blob {
	struct mz_box box;
	uint32_t area, runs;
	uint8_t kind;
	bool chosen, tried; /* for the caller to use */
};

/* Starts out zeroed. The runs are in reading order. */
struct mz_blobs {
	struct mz_run *runs;
	size_t run_count, run_cap;
	struct mz_blob *items;
	size_t count;
};

#define foreach_run(run, blobs) \
	for (const struct mz_run *run = (blobs)->runs; \
	     run != NULL && run < (blobs)->runs + (blobs)->run_count; run++)

#define foreach_blob(blob, blobs) \
	for (struct mz_blob *blob = (blobs)->items; \
	     blob != NULL && blob < (blobs)->items + (blobs)->count; blob++)

enum mz_connectivity { MZ_4_CONNECTED, MZ_8_CONNECTED };

/* Replaces the blobs with the components of the pixels of each kind but 0.
 * `kinds` has that of each value, or is NULL if the values are the kinds. */
bool mz_find_blobs(struct mz_blobs *blobs, const struct mz_plane *plane,
    const uint8_t *kinds, enum mz_connectivity connectivity,
    struct mz_error *err);

/* Replaces the blobs with the components of a grid's open positions, or of its
 * walls, which also join at their corners. */
bool mz_find_floors(
    struct mz_blobs *blobs, const struct mz_grid *grid, struct mz_error *err);
bool mz_find_walls(
    struct mz_blobs *blobs, const struct mz_grid *grid, struct mz_error *err);

/* Returns the blob with the most runs. There must be one. */
const struct mz_blob *mz_longest_blob(const struct mz_blobs *blobs);

/* Sets the pixels of the chosen blobs to a value, in a plane that has one for
 * each square of `side` of theirs. */
void mz_paint_chosen(const struct mz_blobs *blobs, const struct mz_plane *plane,
    uint32_t side, uint8_t value);

void mz_blobs_free(struct mz_blobs *blobs);

#endif
