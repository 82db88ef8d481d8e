/* render/image/clearance.h: how far each point of a grid is from a wall.
 *
 * Points and distances are in positions. The clearance is 0 in the middle of a
 * wall, and 1 in the middle of the floor beside it. All that is outside the
 * grid counts as wall. */
#ifndef MZ_RENDER_IMAGE_CLEARANCE_H
#define MZ_RENDER_IMAGE_CLEARANCE_H

#include "render/image/polyline.h"

/* No point of a wall has this clearance, even at its corner. */
#define MZ_CLEAR_OF_WALLS 0.95

/* It takes two bytes a position. Release `distances` with mz_free(). */
struct mz_clearance {
	size_t width, height; /* with a frame of wall round the grid */
	uint16_t *distances;
};

bool mz_clearance_init(struct mz_clearance *clearance,
    const struct mz_grid *grid, struct mz_error *err);

/* The result may be up to a twelfth more than the true distance. */
double mz_clearance_at(
    const struct mz_clearance *clearance, struct mz_point at);

/* Whether a segment has at least so much clearance all along it. */
bool mz_segment_is_clear(const struct mz_clearance *clearance,
    struct mz_point from, struct mz_point to, double least);

/* Returns the clearance in the middle of the corridor that a point is in. */
double mz_clearance_of_corridor(
    const struct mz_clearance *clearance, struct mz_point at);

#endif
