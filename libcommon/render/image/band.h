/* render/image/band.h: reshapes a walk over pixels as if it were an elastic
 * band that the walls repel. */
#ifndef MZ_RENDER_IMAGE_BAND_H
#define MZ_RENDER_IMAGE_BAND_H

#include "maze/clearance.h"
#include "maze/picture_map.h"

/* Starts out zeroed. Release `points` with mz_free(). */
struct mz_polyline {
	struct mz_point *points;
	size_t count, cap;
};

bool mz_polyline_add(
    struct mz_polyline *line, struct mz_point point, struct mz_error *err);

/* Returns the distance to the nearest point of the segment between two others.
 */
double mz_distance_to_segment(
    struct mz_point point, struct mz_point from, struct mz_point to);

/* No point of a wall has this clearance, even at its corner. */
#define MZ_CLEAR_OF_WALLS 0.95

/* Whether a segment has at least so much clearance all along it. */
bool mz_segment_is_clear(const struct mz_clearance *clearance,
    struct mz_point from, struct mz_point to, double least);

/* Returns the clearance in the middle of the corridor that a point is in. */
double mz_clearance_of_corridor(
    const struct mz_clearance *clearance, struct mz_point at);

/* The band starts as the middles of the positions of a walk. It ends up smooth,
 * in the middle of corridors and straight across rooms, with its ends unmoved,
 * and it never crosses a wall. `usual` is the clearance in the middle of a
 * usual corridor. */
bool mz_relax_band(struct mz_polyline *band,
    const struct mz_clearance *clearance, double usual, struct mz_error *err);

#endif
