/* A weighted choice among the sides of a cell. */
#include "gen/carver.h"

#define MAX_SIDES 16U
#define BASE_WEIGHT 256.0

static double
preference(double strength, unsigned sides, unsigned side)
{
	return sides >> side & 1 ? 1 / (1 - 0.95 * strength) : 1;
}

unsigned
mz_choose_biased(const struct mz_bias *bias, struct mz_random *random,
    struct mz_side_masks sides)
{
	uint32_t weights[MAX_SIDES] = { 0 }, total = 0, draw;
	unsigned side;

	for (unsigned left = sides.allowed; left != 0; left &= left - 1) {
		side = mz_lowest_bit(left);
		weights[side] = (uint32_t)(BASE_WEIGHT *
		    preference(bias->horizontal, sides.horizontal, side) *
		    preference(bias->vertical, sides.vertical, side) *
		    preference(bias->straight, sides.straight, side));
		total += weights[side];
	}
	draw = mz_random_below(random, total);
	for (side = 0; draw >= weights[side]; side++)
		draw -= weights[side];
	return side;
}
