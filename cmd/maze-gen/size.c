/* Chooses the size of a maze from its options and any mask or picture, and lays
 * out the cells of a graph. */
#include "recipe.h"

/* By default a picture's strokes are this many cells wide, and it has this many
 * all round it. Its longer side has at least the first of the last two, and its
 * area at most the square of the second. */
#define STROKE_CELLS 5.0
#define PICTURE_MARGIN 3.0
#define LEAST_PICTURE_CELLS 44.0
#define MOST_PICTURE_CELLS 150.0

void
name_preset(struct builder *builder, double width, double height)
{
	builder->preset.width =
	    (uint32_t)mz_round(MZ_MIN(MZ_MAX(width, 2), MZ_MAX_SIDE_CELLS));
	builder->preset.height =
	    (uint32_t)mz_round(MZ_MIN(MZ_MAX(height, 2), MZ_MAX_SIDE_CELLS));
	builder->generation.preset = &builder->preset;
}

/* A round maze or a shape needs room for the picture's diagonal. */
void
size_for_picture(struct builder *builder)
{
	const struct mz_grid *picture = &builder->picture;
	const struct cli_size asked = builder->args->generation.size;
	const double longer = MZ_MAX(picture->width, picture->height);
	const double area = (double)picture->width * picture->height;
	const double wanted = STROKE_CELLS / mz_stroke_width(picture);
	const double scale =
	    MZ_MIN(MZ_MAX(wanted, LEAST_PICTURE_CELLS / longer),
		MOST_PICTURE_CELLS / sqrt(area));
	struct mz_point size = { scale * picture->width + 2 * PICTURE_MARGIN,
		scale * picture->height + 2 * PICTURE_MARGIN };
	const struct mz_point none = { 0, 0 };

	if (has_outline(builder->args) || has_rings(builder))
		size.x = size.y = mz_span(size, none);
	else if (asked.width > 0)
		size = mz_along(none, size,
		    (double)asked.width * builder->traits.tiling->aspect /
			size.x);
	else if (asked.height > 0)
		size = mz_along(none, size, (double)asked.height / size.y);
	name_preset(builder, size.x, size.y);
}

/* Returns the size, in square cells, that the maze has if no side is given. A
 * named shape has as many cells as the preset. Any other mask fits inside a
 * preset that was named, and otherwise has a cell for each pixel. */
static struct mz_point
natural_size(const struct builder *builder)
{
	const struct mz_preset *named = builder->generation.preset;
	const struct mz_preset *preset =
	    named != NULL ? named : MZ_DEFAULT_PRESET;
	const struct mz_point size = { preset->width, preset->height };
	const struct mz_grid *mask = &builder->mask;
	double scale = 1;

	if (!has_outline(builder->args))
		return size;
	if (builder->args->shape != NULL)
		scale = sqrt(size.x * size.y / (double)mz_grid_count(mask));
	else if (named != NULL)
		scale = MZ_MIN(size.x / mask->width, size.y / mask->height);
	return (struct mz_point){ mask->width * scale, mask->height * scale };
}

/* Returns `other`, scaled by the factor that takes `from` to `side`. */
static uint64_t
in_proportion(uint64_t side, uint64_t from, uint64_t other)
{
	return MZ_MAX((side * other + from / 2) / from, 1);
}

/* Of a preset, it takes only the side that the mask would overflow first. */
bool
size_for_mask(const struct builder *builder, struct cli_size *size)
{
	const struct mz_preset *preset = builder->generation.preset;
	const uint64_t width = builder->mask.width,
		       height = builder->mask.height;

	if (has_a_side(builder->generation.size))
		*size = builder->generation.size;
	else if (builder->args->shape != NULL)
		size->width = mz_round(natural_size(builder).x);
	else if (preset != NULL &&
	    width * preset->height >= height * preset->width)
		size->width = preset->width;
	else if (preset != NULL)
		size->height = preset->height;
	else if (mz_grid_fits(2 * width + 1, 2 * height + 1, builder->err))
		size->width = width;
	else
		return false;

	/* A side that was asked for too large is for cli_recipe() to refuse. */
	if (MZ_MAX(size->width, size->height) > MZ_MAX_SIDE_CELLS)
		return true;
	if (size->width == 0)
		size->width = in_proportion(size->height, height, width);
	if (size->height == 0)
		size->height = in_proportion(size->width, width, height);
	if (MZ_MAX(size->width, size->height) <= MZ_MAX_SIDE_CELLS)
		return true;
	return mz_fail(builder->err, MZ_USAGE,
	    "the mask would be stretched to %llu by %llu cells, "
	    "past " MZ_SIDE_LIMIT,
	    (unsigned long long)size->width, (unsigned long long)size->height);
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

/* A side that was not given is chosen to keep the natural size's area and
 * proportions, allowing for cells that are not square. */
static void
choose_size(const struct builder *builder, struct mz_graph *layout)
{
	const struct gen_args *args = builder->args;
	const struct mz_tiling *tiling = layout->tiling;
	const struct cli_size asked = builder->generation.size;
	const struct mz_point natural = natural_size(builder);
	const double stretch = sqrt(tiling->aspect);
	struct mz_point size = { natural.x / stretch, natural.y * stretch };

	if (has_rings(builder)) {
		layout->height = args->rings > 0 ?
		    (uint32_t)args->rings :
		    rings_for(natural.x * natural.y);
		return;
	}
	if (has_outline(args) && asked.width > 0)
		size.y *= (double)asked.width / size.x;
	else if (has_outline(args) && asked.height > 0)
		size.x *= (double)asked.height / size.y;
	else if (args->mask != NULL && builder->generation.preset == NULL)
		size = (struct mz_point){ natural.x * rint(1 / tiling->aspect),
			natural.y };
	layout->width = asked.width > 0 ?
	    (uint32_t)asked.width :
	    round_side(size.x, layout->wrap & MZ_WRAP_X, tiling->wrap_period.x);
	layout->height = asked.height > 0 ?
	    (uint32_t)asked.height :
	    round_side(size.y, layout->wrap & MZ_WRAP_Y, tiling->wrap_period.y);
}

bool
is_regular_shape(const struct builder *builder)
{
	const struct gen_args *args = builder->args;
	const struct mz_tiling *tiling = builder->traits.tiling;
	struct mz_pos size;

	return args->shape != NULL && !args->invert &&
	    tiling->fit_shape != NULL &&
	    tiling->fit_shape(args->shape->shape, 1, &size);
}

/* With no size given, the side is the one that has about the preset's cells. */
static bool
lay_regular_shape(const struct builder *builder, struct mz_graph *layout)
{
	const enum mz_figure_shape shape = builder->args->shape->shape;
	const struct cli_size given = builder->generation.size;
	const struct cli_size preset = cli_size_asked(&builder->generation);
	const double filled = shape == MZ_HEXAGON ? 0.75 : 0.5;
	uint32_t side = (uint32_t)MZ_MAX(MZ_MAX(given.width, given.height), 2);
	struct mz_pos size;

	if (given.width > 0 && given.height > 0 && given.width != given.height)
		return mz_fail(builder->err, MZ_USAGE,
		    "a %s on a %s grid has one size, its side: give --width "
		    "alone",
		    builder->args->shape->name, layout->tiling->name);
	while (layout->tiling->fit_shape(shape, side, &size) &&
	    !has_a_side(given) &&
	    filled * size.x * size.y <
		0.85 * (double)(preset.width * preset.height))
		side++;
	layout->width = size.x;
	layout->height = size.y;
	return mz_graph_measure(layout, MZ_USAGE, builder->err) &&
	    mz_lay_cells_in_shape(layout, shape, side, builder->err);
}

static bool
check_grid(const struct builder *builder)
{
	const struct mz_tiling *tiling = builder->traits.tiling;
	const struct cli_size size = builder->generation.size;
	struct mz_error *err = builder->err;

	if (builder->args->rings > 0 && !has_rings(builder))
		return mz_fail(err, MZ_USAGE,
		    "--rings is for --grid polar, not %s", tiling->name);
	if (builder->args->crossings >= 0 &&
	    !(tiling->traits & MZ_HAS_CROSSINGS))
		return mz_fail(err, MZ_USAGE,
		    "--crossings is for --grid weave, not %s", tiling->name);
	if (has_rings(builder) && has_a_side(size))
		return mz_fail(err, MZ_USAGE,
		    "a polar grid has no width or height: give --rings");
	return MZ_MAX(size.width, size.height) <= MZ_MAX_SIDE_CELLS ||
	    mz_fail(err, MZ_USAGE, "the grid goes past " MZ_SIDE_LIMIT);
}

bool
make_layout(struct builder *builder)
{
	const struct gen_args *args = builder->args;
	struct mz_graph *layout = &builder->layout;

	*layout = (struct mz_graph){ .tiling = builder->traits.tiling,
		.floors = (uint32_t)MZ_MAX(args->floors, 1),
		.wrap = args->wrap != NULL ? args->wrap->wrap : MZ_NO_WRAP };
	if (!check_grid(builder))
		return false;
	if (is_regular_shape(builder))
		return lay_regular_shape(builder, layout);
	choose_size(builder, layout);
	if (!mz_graph_measure(layout, MZ_USAGE, builder->err))
		return false;
	if (!has_outline(args))
		return mz_lay_all_cells(layout, builder->err);
	return mz_lay_cells_in_mask(
	    layout, &builder->mask, &builder->repair, builder->err);
}
