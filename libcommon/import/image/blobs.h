/* import/image/blobs.h: connected-component labelling. A blob is a component,
 * stored as horizontal runs of pixels. */
#ifndef MZ_IMPORT_IMAGE_BLOBS_H
#define MZ_IMPORT_IMAGE_BLOBS_H

#include "import/image/plane.h"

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

struct mz_run {
	uint32_t y, from, to; /* `to` is just past the run */
	uint32_t blob;
};

struct mz_blob {
	struct mz_box box;
	uint32_t area, runs;
	uint8_t kind;
	bool chosen; /* for the caller to use */
};

/* Starts out zeroed. The runs are in reading order. */
struct mz_blobs {
	struct mz_run *runs;
	size_t run_count, run_cap;
	struct mz_blob *items;
	size_t count;
};

enum mz_connectivity { MZ_4_CONNECTED, MZ_8_CONNECTED };

/* Replaces the blobs with the components of the pixels above a threshold. */
bool mz_find_blobs_above(struct mz_blobs *blobs, const struct mz_plane *plane,
    uint8_t threshold, enum mz_connectivity connectivity, struct mz_error *err);

/* Replaces the blobs with the components of equal pixels other than 0. The
 * pixels' value becomes the blob's `kind`. */
bool mz_find_blobs_by_kind(struct mz_blobs *blobs, const struct mz_plane *plane,
    enum mz_connectivity connectivity, struct mz_error *err);

/* Sets the pixels of the chosen blobs to a value. */
void mz_paint_chosen(
    const struct mz_blobs *blobs, struct mz_plane *plane, uint8_t value);

void mz_blobs_free(struct mz_blobs *blobs);

#endif
