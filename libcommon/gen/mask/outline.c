#include "gen/mask/outline.h"

#define MASK_WIDTH 1000U

const struct mz_named_shape mz_named_shapes[] = {
	{ "hexagon", "with a side at the top", MZ_HEXAGON },
	{ "triangle", "pointing up", MZ_TRIANGULAR },
	{ "circle", "round", MZ_CIRCLE },
	{ "heart", "two lobes over a point", MZ_HEART },
	{ "star", "with five points", MZ_STAR },
	{ "diamond", "a square on its corner", MZ_RHOMBUS },
	{ 0 },
};

/* Each shape is the same on both sides. These give the distances from its
 * middle between which it lies, so far down it, as shares of half its width. */
struct band {
	double inner, outer;
};

/* The lobes are circles, and the sides run from them to the point. */
static struct band
band_of_heart(double down)
{
	const double radius = 0.53, middle = 1 - radius, joint = 0.93,
		     height = 1.85;
	const double y = down * height, rise = y - radius;
	const double reach = mz_sqrt(MZ_MAX(radius * radius - rise * rise, 0));
	const double at_joint = middle +
	    mz_sqrt(radius * radius - (joint - radius) * (joint - radius));

	if (y > joint)
		return (struct band){ 0,
			at_joint * (height - y) / (height - joint) };
	return (struct band){ rise < 0 ? MZ_MAX(middle - reach, 0) : 0,
		middle + reach };
}

static double
between(double down, struct mz_point upper, struct mz_point lower)
{
	return mz_towards(upper, lower, (down - upper.y) / (lower.y - upper.y))
	    .x;
}

/* The star is plumper than a pentagram, to leave room for corridors. */
static struct band
band_of_star(double down)
{
	static const struct mz_point edge[] = { { 0, 0 }, { 0.32, 0.32 },
		{ 1, 0.382 }, { 0.52, 0.642 }, { 0.618, 1 } };
	static const struct mz_point crotch = { 0, 0.84 };
	size_t i = 1;

	while (i + 1 < MZ_COUNT(edge) && down > edge[i].y)
		i++;
	return (struct band){
		MZ_MAX(between(down, crotch, edge[MZ_COUNT(edge) - 1]), 0),
		between(down, edge[i - 1], edge[i])
	};
}

static struct band
band_of(enum mz_figure_shape shape, double down)
{
	const double from_middle = mz_magnitude(down - 0.5);

	switch (shape) {
	case MZ_HEART:
		return band_of_heart(down);
	case MZ_STAR:
		return band_of_star(down);
	case MZ_CIRCLE:
		return (struct band){ 0,
			2 * mz_sqrt(0.25 - from_middle * from_middle) };
	case MZ_HEXAGON:
		return (struct band){ 0, 1 - from_middle };
	case MZ_RHOMBUS:
		return (struct band){ 0, 1 - 2 * from_middle };
	default:
		return (struct band){ 0, down };
	}
}

bool
mz_mask_of_shape(
    struct mz_grid *mask, enum mz_figure_shape shape, struct mz_error *err)
{
	static const uint32_t heights[] = { [MZ_HEXAGON] = 866,
		[MZ_TRIANGULAR] = 866,
		[MZ_CIRCLE] = 1000,
		[MZ_HEART] = 925,
		[MZ_STAR] = 951,
		[MZ_RHOMBUS] = 1000 };
	const uint32_t middle = MASK_WIDTH / 2;

	if (!mz_grid_init(mask, MASK_WIDTH, heights[shape], err))
		return false;
	for (uint32_t y = 0; y < mask->height; y++) {
		const struct band band =
		    band_of(shape, (y + 0.5) / mask->height);
		const uint32_t inner = (uint32_t)(band.inner * (middle - 1));
		const uint32_t outer =
		    (uint32_t)(band.outer * (middle - 1)) + 1;

		mz_row_fill(
		    mz_grid_row(mask, y), middle - outer, outer - inner);
		mz_row_fill(
		    mz_grid_row(mask, y), middle + inner, outer - inner);
	}
	return true;
}
