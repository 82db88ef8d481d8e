#include "gen/outline.h"

#define MASK_WIDTH 1000U
#define POINTED_HEIGHT 866U

const struct mz_named_shape mz_named_shapes[] = {
	{ "hexagon", "with a side at the top", MZ_HEXAGON },
	{ "triangle", "pointing up", MZ_TRIANGULAR },
	{ "circle", "round", MZ_CIRCLE },
	{ 0 },
};

/* Returns the shape's width, as a share of its greatest, so far down it. */
static double
width_at(enum mz_figure_shape shape, double down)
{
	const double from_middle = down < 0.5 ? 0.5 - down : down - 0.5;

	if (shape == MZ_CIRCLE)
		return 2 * mz_sqrt(0.25 - from_middle * from_middle);
	return shape == MZ_HEXAGON ? 1 - from_middle : down;
}

bool
mz_mask_of_shape(
    struct mz_grid *mask, enum mz_figure_shape shape, struct mz_error *err)
{
	if (!mz_grid_init(mask, MASK_WIDTH,
		shape == MZ_CIRCLE ? MASK_WIDTH : POINTED_HEIGHT, err))
		return false;
	for (uint32_t y = 0; y < mask->height; y++) {
		const double share = width_at(shape, (y + 0.5) / mask->height);
		const uint32_t half =
		    (uint32_t)(share * (MASK_WIDTH / 2 - 1)) + 1;

		mz_row_fill(
		    mz_grid_row(mask, y), MASK_WIDTH / 2 - half, 2 * half);
	}
	return true;
}
