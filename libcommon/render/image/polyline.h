/* render/image/polyline.h: points joined by straight lines, and their
 * geometry. */
#ifndef MZ_RENDER_IMAGE_POLYLINE_H
#define MZ_RENDER_IMAGE_POLYLINE_H

#include "maze/picture_map.h"

/* Starts out zeroed. Release `points` with mz_free(). */
struct mz_polyline {
	struct mz_point *points;
	size_t count, cap;
};

bool mz_polyline_add(
    struct mz_polyline *line, struct mz_point point, struct mz_error *err);

/* Returns the middle of a node's position, in positions. */
static inline struct mz_point
mz_middle_of(uint64_t node)
{
	const struct mz_pos pos = mz_pos_of(node);

	return (struct mz_point){ pos.x + 0.5, pos.y + 0.5 };
}

/* Returns the point that lies a share of the way from one point to another. */
static inline struct mz_point
mz_between(struct mz_point from, struct mz_point to, double share)
{
	return (struct mz_point){ from.x + (to.x - from.x) * share,
		from.y + (to.y - from.y) * share };
}

/* Returns the distance to the nearest point of the segment between two others.
 */
double mz_distance_to_segment(
    struct mz_point point, struct mz_point from, struct mz_point to);

#endif
