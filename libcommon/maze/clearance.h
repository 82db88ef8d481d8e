/* maze/clearance.h: how far each point of a grid is from a wall. Points and
 * distances are in positions. The clearance is 0 in the middle of a wall, and 1
 * in the middle of the floor beside it. It may be up to a twelfth more than the
 * true distance. */
#ifndef MZ_MAZE_CLEARANCE_H
#define MZ_MAZE_CLEARANCE_H

#include "base/bit_grid.h"
#include "base/point.h"

/* `distances` has this many units to a position. */
#define MZ_CLEARANCE_UNIT 12

/* It takes two bytes a position. Release `distances` with mz_free(). */
struct mz_clearance {
	size_t width, height; /* with a frame round the grid */
	uint16_t *distances;
};

/* What lies outside the grid. */
enum mz_beyond { MZ_WALL_BEYOND, MZ_FLOOR_BEYOND };

bool mz_clearance_init(struct mz_clearance *clearance,
    const struct mz_grid *grid, enum mz_beyond beyond, struct mz_error *err);

/* Returns the distances of a row of the grid. */
static inline uint16_t *
mz_clearance_row(const struct mz_clearance *clearance, uint32_t y)
{
	return clearance->distances + ((size_t)y + 1) * clearance->width + 1;
}

double mz_clearance_at(
    const struct mz_clearance *clearance, struct mz_point at);

#endif
