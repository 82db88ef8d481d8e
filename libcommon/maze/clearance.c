/* A chamfer distance transform, made in two sweeps. */
#include "maze/clearance.h"

/* The length of a diagonal step: 17 / 12 is nearly the root of 2. */
#define DIAGONAL 17

/* Shortens each distance by way of the neighbours that the sweep has passed.
 * `step` is 1 to sweep forwards, and -1 to sweep backwards. */
static void
sweep(const struct mz_clearance *clearance, ptrdiff_t step)
{
	const size_t width = clearance->width, height = clearance->height;
	const ptrdiff_t row = step * (ptrdiff_t)width;

	for (size_t y = 1; y + 1 < height; y++) {
		uint16_t *here = clearance->distances +
		    (step > 0 ? y * width + 1 : (height - y) * width - 2);
		int last = here[-step];

		for (size_t x = 1; x + 1 < width; x++, here += step) {
			const int corner =
			    MZ_MIN(here[-row - 1], here[-row + 1]) + DIAGONAL;
			const int side = here[-row] + MZ_CLEARANCE_UNIT;
			const int least = MZ_MIN(*here, MZ_MIN(corner, side));

			last = MZ_MIN(least, last + MZ_CLEARANCE_UNIT);
			*here = (uint16_t)last;
		}
	}
}

bool
mz_clearance_init(struct mz_clearance *clearance, const struct mz_grid *grid,
    enum mz_beyond beyond, struct mz_error *err)
{
	clearance->width = (size_t)grid->width + 2;
	clearance->height = (size_t)grid->height + 2;
	clearance->distances =
	    mz_alloc((uint64_t)clearance->width * clearance->height,
		sizeof(uint16_t), err);
	if (clearance->distances == NULL)
		return false;
	if (beyond == MZ_FLOOR_BEYOND)
		memset(clearance->distances, UINT8_MAX,
		    clearance->width * clearance->height * sizeof(uint16_t));
	for (uint32_t y = 0; y < grid->height; y++) {
		const uint64_t *is_floor = mz_grid_row(grid, y);
		uint16_t *row = mz_clearance_row(clearance, y);

		for (uint32_t x = 0; x < grid->width; x++)
			row[x] = mz_bit(is_floor, x) ? UINT16_MAX : 0;
	}
	sweep(clearance, 1);
	sweep(clearance, -1);
	return true;
}

double
mz_clearance_at(const struct mz_clearance *clearance, struct mz_point at)
{
	/* The frame adds a position, and distances are kept for the middles. */
	const double x = at.x + 0.5, y = at.y + 0.5;
	const uint16_t *upper, *lower;
	double right, down;

	if (!(x >= 0 && x < (double)(clearance->width - 1) && y >= 0 &&
		y < (double)(clearance->height - 1)))
		return 0;
	upper = clearance->distances + (size_t)y * clearance->width + (size_t)x;
	lower = upper + clearance->width;
	right = x - (uint32_t)x;
	down = y - (uint32_t)y;
	return ((upper[0] * (1 - right) + upper[1] * right) * (1 - down) +
		   (lower[0] * (1 - right) + lower[1] * right) * down) /
	    MZ_CLEARANCE_UNIT;
}
