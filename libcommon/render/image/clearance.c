/* The distances come from a chamfer transform, in two sweeps. */
#include "render/image/clearance.h"

/* These are the lengths of the two kinds of step. 17 / 12 is nearly root 2. */
#define STRAIGHT 12
#define DIAGONAL 17

/* The clearance changes by less than this for each position travelled. */
#define STEEPEST 1.5
#define SHORTEST_PROBE 0.125

/* Shortens each distance by way of the neighbours that the sweep has passed.
 * `step` is 1 to sweep forwards, and -1 to sweep backwards. */
static void
sweep(struct mz_clearance *clearance, ptrdiff_t step)
{
	const size_t count = clearance->width * clearance->height;
	const ptrdiff_t row = step * (ptrdiff_t)clearance->width;

	for (size_t i = 0; i < count; i++) {
		uint16_t *here =
		    clearance->distances + (step > 0 ? i : count - 1 - i);
		int straight, diagonal;

		if (*here == 0)
			continue;
		straight = MZ_MIN(here[-step], here[-row]) + STRAIGHT;
		diagonal = MZ_MIN(here[-row - 1], here[-row + 1]) + DIAGONAL;
		*here = (uint16_t)MZ_MIN(*here, MZ_MIN(straight, diagonal));
	}
}

bool
mz_clearance_init(struct mz_clearance *clearance, const struct mz_grid *grid,
    struct mz_error *err)
{
	clearance->width = (size_t)grid->width + 2;
	clearance->height = (size_t)grid->height + 2;
	clearance->distances =
	    mz_alloc((uint64_t)clearance->width * clearance->height,
		sizeof(uint16_t), err);
	if (clearance->distances == NULL)
		return false;
	for (uint32_t y = 0; y < grid->height; y++) {
		const uint64_t *is_floor = mz_grid_row(grid, y);
		uint16_t *row =
		    clearance->distances + (y + 1) * clearance->width + 1;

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
	    STRAIGHT;
}

bool
mz_segment_is_clear(const struct mz_clearance *clearance, struct mz_point from,
    struct mz_point to, double least)
{
	const double length = mz_span(from, to);

	for (double gone = 0; gone < length;) {
		const double spare = mz_clearance_at(clearance,
					 mz_between(from, to, gone / length)) -
		    least;

		if (spare < 0)
			return false;
		gone += MZ_MAX(spare / STEEPEST, SHORTEST_PROBE);
	}
	return mz_clearance_at(clearance, to) >= least;
}

/* The clearance rises steeply from a wall to the middle of its corridor, and
 * only gently along the corridor, so the climb ends where it slows. */
double
mz_clearance_of_corridor(
    const struct mz_clearance *clearance, struct mz_point at)
{
	double best = mz_clearance_at(clearance, at), before;

	do {
		const struct mz_point from = at;

		before = best;
		for (int dy = -1; dy <= 1; dy++)
			for (int dx = -1; dx <= 1; dx++) {
				const struct mz_point next = { from.x + dx,
					from.y + dy };
				const double there =
				    mz_clearance_at(clearance, next);

				if (there > best) {
					best = there;
					at = next;
				}
			}
	} while (best - before > 0.9);
	return best;
}
