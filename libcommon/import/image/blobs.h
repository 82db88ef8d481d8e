/* import/image/blobs.h: connected-component labelling. A blob is a component,
 * stored as horizontal runs of pixels. */
#ifndef MZ_IMPORT_IMAGE_BLOBS_H
#define MZ_IMPORT_IMAGE_BLOBS_H

#include "import/image/plane.h"

/* The right and bottom are just outside the box. */
struct mz_box {
	uint32_t left, top, right, bottom;
};

static inline struct mz_box
mz_plane_box(const struct mz_plane *plane)
{
	return (struct mz_box){ 0, 0, plane->width, plane->height };
}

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

/* The box stops at the top and the left of the picture. */
static inline struct mz_box
mz_box_around(struct mz_point at, double radius)
{
	return (struct mz_box){ (uint32_t)MZ_MAX(at.x - radius, 0),
		(uint32_t)MZ_MAX(at.y - radius, 0),
		(uint32_t)MZ_MAX(at.x + radius, 0) + 1,
		(uint32_t)MZ_MAX(at.y + radius, 0) + 1 };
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

struct mz_blob {
	struct mz_box box;
	uint32_t area, runs;
	struct mz_point centroid;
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

enum mz_connectivity { MZ_4_CONNECTED, MZ_8_CONNECTED };

/* Replaces the blobs with the components of the pixels in a range of values. */
bool mz_find_blobs_between(struct mz_blobs *blobs, const struct mz_plane *plane,
    unsigned least, unsigned most, enum mz_connectivity connectivity,
    struct mz_error *err);

/* Replaces the blobs with the components of equal pixels other than 0. The
 * pixels' value becomes the blob's `kind`. */
bool mz_find_blobs_by_kind(struct mz_blobs *blobs, const struct mz_plane *plane,
    enum mz_connectivity connectivity, struct mz_error *err);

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
