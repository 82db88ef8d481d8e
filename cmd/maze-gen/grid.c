/* The size and the layout of a maze on a graph. */
#include "grid.h"

#include <math.h>

#include "base/bounds.h"
#include "base/number.h"

#define DEFAULT_CROSSINGS 0.8

const struct mz_tiling *
tiling_of(const struct grid_args *args)
{
	if (args->tiling != NULL)
		return args->tiling;
	if (args->rings > 0)
		return &mz_polar_tiling;
	return args->crossings >= 0 ? &mz_weave_tiling : &mz_square_tiling;
}

bool
has_graph(const struct grid_args *args)
{
	return tiling_of(args) != &mz_square_tiling || args->floors > 1 ||
	    args->wrap != NULL || args->rings > 0 || args->crossings >= 0;
}

double
crossing_share(const struct grid_args *args)
{
	return args->crossings >= 0 ? args->crossings : DEFAULT_CROSSINGS;
}

static bool
check_options(
    const struct grid_args *args, struct cli_size size, struct mz_error *err)
{
	const struct mz_tiling *tiling = tiling_of(args);

	if (args->rings > 0 && !(tiling->traits & MZ_HAS_RINGS))
		return mz_fail(err, MZ_USAGE,
		    "--rings is for --grid polar, not %s", tiling->name);
	if (args->crossings >= 0 && !(tiling->traits & MZ_HAS_CROSSINGS))
		return mz_fail(err, MZ_USAGE,
		    "--crossings is for --grid weave, not %s", tiling->name);
	if (tiling->traits & MZ_HAS_RINGS && size.width + size.height > 0)
		return mz_fail(err, MZ_USAGE,
		    "a polar grid has no width or height: give --rings");
	if (MZ_MAX(size.width, size.height) > MZ_MAX_SIDE_CELLS)
		return mz_fail(
		    err, MZ_USAGE, "the grid goes past " MZ_SIDE_LIMIT);
	return true;
}

/* Rounds a side that the user did not give, to one that can wrap if it must. */
static uint32_t
round_side(double exact, bool wraps, uint32_t period)
{
	const uint32_t step = wraps ? MZ_MAX(period, 1) : 1;
	const uint64_t steps =
	    mz_round(MZ_MIN(exact, 2.0 * MZ_MAX_SIDE_CELLS) / step);

	return MZ_MAX((uint32_t)steps * step, wraps ? 4 : 2);
}

/* Returns the number of rings that comes nearest to this many cells. */
static uint32_t
rings_for(double cells)
{
	uint32_t rings = 1, size = 1;

	for (double count = 1; rings < 2 || count + size / 2.0 < cells;
	     count += size)
		size = mz_ring_size(rings++, size);
	return rings;
}

struct mz_point
natural_size(const struct grid_args *args,
    const struct cli_generation *generation, const struct mz_grid *mask)
{
	const struct mz_preset *preset =
	    generation->preset != NULL ? generation->preset : MZ_DEFAULT_PRESET;
	double scale = 1;

	if (mask == NULL)
		return (struct mz_point){ preset->width, preset->height };
	if (args->shape != NULL)
		scale = sqrt((double)preset->width * preset->height /
		    (double)mz_grid_count(mask));
	else if (generation->preset != NULL)
		scale = MZ_MIN((double)preset->width / mask->width,
		    (double)preset->height / mask->height);
	return (struct mz_point){ mask->width * scale, mask->height * scale };
}

/* A side that was not given is chosen to keep the natural size's area and
 * proportions, allowing for cells that are not square. */
static void
choose_size(const struct grid_args *args,
    const struct cli_generation *generation, const struct mz_grid *mask,
    struct mz_graph *layout)
{
	const struct mz_tiling *tiling = layout->tiling;
	const struct cli_size asked = generation->size;
	const struct mz_point natural = natural_size(args, generation, mask);
	const double stretch = sqrt(tiling->aspect);
	struct mz_point size = { natural.x / stretch, natural.y * stretch };

	if (tiling->traits & MZ_HAS_RINGS) {
		layout->height = args->rings > 0 ?
		    (uint32_t)args->rings :
		    rings_for(natural.x * natural.y);
		return;
	}
	if (mask != NULL && asked.width > 0)
		size.y *= (double)asked.width / size.x;
	else if (mask != NULL && asked.height > 0)
		size.x *= (double)asked.height / size.y;
	else if (mask != NULL && args->shape == NULL &&
	    generation->preset == NULL)
		size = (struct mz_point){ natural.x *
			    (double)mz_round(1 / tiling->aspect),
			natural.y };
	layout->width = asked.width > 0 ?
	    (uint32_t)asked.width :
	    round_side(size.x, layout->wrap & MZ_WRAP_X, tiling->wrap_period.x);
	layout->height = asked.height > 0 ?
	    (uint32_t)asked.height :
	    round_side(size.y, layout->wrap & MZ_WRAP_Y, tiling->wrap_period.y);
}

/* With no size given, the side is the one that has about the preset's cells. */
static uint32_t
side_of_shape(const struct grid_args *args,
    const struct cli_generation *generation, const struct mz_tiling *tiling)
{
	const struct cli_size asked = cli_size_asked(generation);
	const double filled = args->shape->shape == MZ_HEXAGON ? 0.75 : 0.5;
	uint32_t side = 2;
	struct mz_pos size;

	if (generation->size.width + generation->size.height > 0)
		return (uint32_t)(generation->size.width > 0 ?
			generation->size.width :
			generation->size.height);
	while (tiling->fit_shape(args->shape->shape, side, &size) &&
	    filled * size.x * size.y <
		0.85 * (double)(asked.width * asked.height))
		side++;
	return side;
}

bool
is_regular_shape(const struct grid_args *args, bool is_inverted)
{
	const struct mz_tiling *tiling = tiling_of(args);
	struct mz_pos size;

	return args->shape != NULL && !is_inverted &&
	    tiling->fit_shape != NULL &&
	    tiling->fit_shape(args->shape->shape, 1, &size);
}

static bool
lay_regular_shape(const struct grid_args *args,
    const struct cli_generation *generation, struct mz_graph *layout,
    struct mz_error *err)
{
	const uint32_t side = side_of_shape(args, generation, layout->tiling);
	struct mz_pos size;

	if (generation->size.height > 0 && generation->size.height != side)
		return mz_fail(err, MZ_USAGE,
		    "a %s on a %s grid has one size, its side: give --width "
		    "alone",
		    args->shape->name, layout->tiling->name);
	layout->tiling->fit_shape(args->shape->shape, side, &size);
	layout->width = size.x;
	layout->height = size.y;
	return mz_graph_measure(layout, MZ_USAGE, err) &&
	    mz_lay_cells_in_shape(layout, args->shape->shape, side, err);
}

bool
make_layout(const struct grid_args *args,
    const struct cli_generation *generation, const struct mz_grid *mask,
    bool is_inverted, struct mz_mask_repair *repair, struct mz_graph *layout,
    struct mz_error *err)
{
	*layout = (struct mz_graph){ .tiling = tiling_of(args),
		.floors = (uint32_t)MZ_MAX(args->floors, 1),
		.wrap = args->wrap != NULL ? args->wrap->wrap : MZ_NO_WRAP };
	if (!check_options(args, generation->size, err))
		return false;
	if (is_regular_shape(args, is_inverted))
		return lay_regular_shape(args, generation, layout, err);
	choose_size(args, generation, mask, layout);
	if (!mz_graph_measure(layout, MZ_USAGE, err))
		return false;
	return mask != NULL ? mz_lay_cells_in_mask(layout, mask, repair, err) :
			      mz_lay_all_cells(layout, err);
}
