/* Turns maze-gen's arguments into a recipe: gets any mask, chooses the size,
 * and lays out the cells. */
#include "recipe.h"

#include "base/bounds.h"
#include "base/number.h"
#include "cli/fonts.h"
#include "cli/input.h"
#include "gen/entrances.h"
#include "gen/mask/lettering.h"
#include "gen/mask/shape.h"
#include "import/mask.h"

/* An inverted text has this much maze all round it, in the mask's points. */
#define TEXT_MARGIN (5 * MZ_LETTERING_SCALE)

/* By default a picture's strokes are this many cells wide, and it has this many
 * all round it. Its longer side has at least the first of the last two, and its
 * area at most the square of the second. */
#define STROKE_CELLS 5.0
#define PICTURE_MARGIN 3.0
#define LEAST_PICTURE_CELLS 44.0
#define MOST_PICTURE_CELLS 150.0

/* An image with no longer side than this has a cell for each pixel. */
#define LARGEST_PIXEL_ART 100U

#define FIRST_GUESS_CELLS 40.0

/* Refuses options that do not go together, before any mask is read. */
static bool
check_options(struct builder *builder)
{
	const struct gen_args *args = builder->args;
	struct mz_error *err = &builder->run->err;
	const bool is_asked[MZ_FEATURES] = { [MZ_FEATURE_FLOORS] =
						 args->grid.floors > 1,
		[MZ_FEATURE_WRAP] = args->grid.wrap != NULL,
		[MZ_FEATURE_MASK] = args->mask != NULL,
		[MZ_FEATURE_SHAPE] = args->grid.shape != NULL,
		[MZ_FEATURE_TEXT] = args->text != NULL,
		[MZ_FEATURE_SYMMETRY] = args->symmetry != MZ_NO_SYMMETRY,
		[MZ_FEATURE_BIAS] = mz_is_biased(&args->bias),
		[MZ_FEATURE_HARDEN] = args->hardening > 0,
		[MZ_FEATURE_REVEAL] =
		    args->reveal != NULL || args->reveal_text != NULL,
		[MZ_FEATURE_LOOPS] =
		    args->generation.braid > 0 || args->rooms > 0,
		[MZ_FEATURE_LEVEL] = args->levels.min > 0 };

	builder->traits = (struct mz_traits){ args->generation.carver,
		tiling_of(&args->grid), 0 };
	for (unsigned i = 0; i < MZ_FEATURES; i++)
		builder->traits.features |= (unsigned)is_asked[i] << i;
	if (!mz_check_traits(builder->traits, err))
		return false;
	if (args->reveal != NULL && args->reveal_text != NULL)
		return mz_fail(
		    err, MZ_USAGE, "--reveal does not go with --reveal-text");
	if (args->font != NULL && args->text == NULL &&
	    args->reveal_text == NULL)
		return mz_fail(
		    err, MZ_USAGE, "--font is for --text or --reveal-text");
	if (args->invert && args->mask == NULL && args->text == NULL &&
	    args->grid.shape == NULL && args->reveal == NULL)
		return mz_fail(err, MZ_USAGE,
		    "--invert is for --mask, --shape, --text or --reveal");
	return true;
}

static bool
choose_game(
    struct mz_recipe *recipe, const struct gen_args *args, struct mz_error *err)
{
	struct cli_game game = args->game;

	if (game.mode == NULL)
		game.mode = args->locked ? &mz_quest_mode : &mz_plain_mode;
	if (args->locked && game.mode->objective != MZ_OPEN_DOORS)
		return mz_fail(err, MZ_USAGE,
		    "--locked makes a quest, and does not go with --mode %s",
		    game.mode->name);
	recipe->quest_stages = cli_stages_needed(&game);
	recipe->locking = args->locked ? MZ_ALWAYS_LOCK : MZ_LOCK_IF_BYPASSED;
	if (game.mode->objective == MZ_TAKE_PICKUPS && recipe->pickups == 0)
		recipe->pickups = MZ_DEFAULT_PICKUPS;
	return true;
}

/* Unless they were chosen, the ends are on either side of the picture, so that
 * the route has not far to go outside it. */
static void
run_across_picture(struct builder *builder)
{
	const struct gen_args *args = builder->args;
	struct mz_chosen_ends *ends = &builder->recipe.ends;

	if (args->grid.wrap != NULL && args->grid.wrap->wrap & MZ_WRAP_X)
		return;
	if (!ends->has_start)
		ends->start = (struct mz_place){ .kind = MZ_LEFT };
	ends->has_start = true;
	if (ends->goal_count == 0) {
		builder->goal.kind = MZ_RIGHT;
		ends->goals = &builder->goal;
		ends->goal_count = 1;
	}
}

/* Fills in all of the recipe but its shape or layout. */
static bool
begin_recipe(struct builder *builder, struct cli_size size)
{
	const struct gen_args *args = builder->args;
	struct mz_recipe *recipe = &builder->recipe;
	struct mz_error *err = &builder->run->err;

	if (!cli_recipe(recipe, &args->generation, size, err))
		return false;
	recipe->ends = args->ends;
	recipe->bias = mz_is_biased(&args->bias) ? &args->bias : NULL;
	recipe->symmetry = args->symmetry;
	recipe->rooms = args->rooms;
	recipe->hardening = MZ_MAX(args->hardening, 0);
	if (builder->picture.words != NULL) {
		recipe->picture = &builder->picture;
		run_across_picture(builder);
	}
	return choose_game(recipe, args, err);
}

/* Returns `other`, scaled by the factor that takes `from` to `side`. */
static uint64_t
in_proportion(uint64_t side, uint32_t from, uint32_t other)
{
	return MZ_MAX((side * other + from / 2) / from, 1);
}

/* Chooses only the side of the preset that the mask would overflow first. */
static struct cli_size
fit_preset(const struct mz_preset *preset, const struct mz_grid *mask)
{
	if ((uint64_t)mask->width * preset->height >=
	    (uint64_t)mask->height * preset->width)
		return (struct cli_size){ .width = preset->width };
	return (struct cli_size){ .height = preset->height };
}

/* A side that was not asked for keeps the mask's proportions. */
static bool
size_for_mask(const struct builder *builder, struct cli_size *size)
{
	const struct gen_args *args = builder->args;
	const struct cli_generation *generation = &builder->generation;
	const struct mz_grid *mask = &builder->mask;
	struct mz_error *err = &builder->run->err;

	*size = generation->size;
	if (size->width == 0 && size->height == 0) {
		if (args->grid.shape != NULL)
			size->width = mz_round(
			    natural_size(&args->grid, generation, mask).x);
		else if (generation->preset != NULL)
			*size = fit_preset(generation->preset, mask);
		else if (mz_grid_fits(
			     2 * mask->width + 1, 2 * mask->height + 1, err))
			size->width = mask->width;
		else
			return false;
	}
	/* A side that was asked for too large is for cli_recipe() to refuse. */
	if (MZ_MAX(size->width, size->height) > MZ_MAX_SIDE_CELLS)
		return true;
	if (size->width == 0)
		size->width =
		    in_proportion(size->height, mask->height, mask->width);
	if (size->height == 0)
		size->height =
		    in_proportion(size->width, mask->width, mask->height);
	if (MZ_MAX(size->width, size->height) <= MZ_MAX_SIDE_CELLS)
		return true;
	return mz_fail(err, MZ_USAGE,
	    "the mask would be stretched to %llu by %llu cells, "
	    "past " MZ_SIDE_LIMIT,
	    (unsigned long long)size->width, (unsigned long long)size->height);
}

static bool
build_masked_squares(struct builder *builder)
{
	struct mz_recipe *recipe = &builder->recipe;
	struct mz_grid *shape = &builder->shape;
	struct mz_error *err = &builder->run->err;
	struct cli_size size;

	if (!size_for_mask(builder, &size) || !begin_recipe(builder, size))
		return false;
	recipe->shape = shape;
	if (!mz_recipe_check(recipe, err) ||
	    !mz_shape_from_mask(shape, &builder->mask,
		(struct mz_pos){ recipe->width, recipe->height },
		&builder->repair, err))
		return false;
	return recipe->symmetry == MZ_NO_SYMMETRY ||
	    mz_trim_to_symmetry(shape, recipe->symmetry, err);
}

static bool
build_graph(struct builder *builder)
{
	const struct grid_args *grid = &builder->args->grid;
	const struct mz_grid *mask =
	    builder->mask.words != NULL ? &builder->mask : NULL;
	struct mz_graph *layout = &builder->layout;
	struct mz_error *err = &builder->run->err;

	if (!make_layout(grid, &builder->generation, mask,
		builder->args->invert, &builder->repair, layout, err) ||
	    !begin_recipe(
		builder, (struct cli_size){ layout->width, layout->height }))
		return false;
	builder->recipe.layout = layout;
	builder->recipe.crossings = crossing_share(grid);
	return mz_recipe_check(&builder->recipe, err);
}

/* A preset makes the letters as much taller or shorter as it does a maze. */
static uint64_t
rows_for_text(const struct mz_grid *mask, const struct mz_preset *preset)
{
	const uint64_t divisor = MZ_DEFAULT_PRESET->height * MZ_LETTERING_SCALE;

	if (preset == NULL)
		preset = MZ_DEFAULT_PRESET;
	return ((uint64_t)mask->height * preset->height + divisor - 1) /
	    divisor;
}

/* A polar grid holds only the part of a mask that is in its disc. */
static bool
trace_outline(struct builder *builder)
{
	const struct mz_recipe *recipe = &builder->recipe;
	const struct mz_grid *mask = &builder->mask;
	struct mz_error *err = &builder->run->err;
	struct mz_pos size = { recipe->width, recipe->height };
	struct mz_grid in_disc = { 0 };
	bool ok = true;

	if (builder->traits.tiling->traits & MZ_HAS_RINGS) {
		size.x = size.y = 2 * recipe->height;
		ok = mz_clip_to_disc(&in_disc, mask, err);
		mask = &in_disc;
	}
	builder->outline.len = 0;
	ok = ok && mz_put_mask_outline(&builder->outline, mask, size, err);
	builder->recipe.outline = mz_text_in(&builder->outline);
	mz_grid_free(&in_disc);
	return ok;
}

/* Small letters need lighter strokes and thin bridges, or "anna" is "amna".
 * This counts all Latin, Greek and Cyrillic beyond Latin-1 among them. */
static bool
carves_small_letters(const struct gen_args *args)
{
	struct mz_text text =
	    mz_text_of(args->text != NULL && !args->invert ? args->text : "");

	while (text.len > 0) {
		const uint32_t code = mz_text_next(&text);

		if ((code >= 'a' && code <= 'z') ||
		    (code >= 0xDF && code < 0x530))
			return true;
	}
	return false;
}

/* Call this once the builder has its mask, if there is one. */
static bool
build(struct builder *builder)
{
	const struct gen_args *args = builder->args;
	struct cli_generation *generation = &builder->generation;
	bool ok;

	mz_grid_free(&builder->shape);
	mz_graph_free(&builder->layout);
	builder->repair =
	    (struct mz_mask_repair){ .keeps_specks = args->text != NULL,
		    .has_thin_bridges = carves_small_letters(args) ||
			(args->text != NULL && args->invert),
		    .has_low_bridges = carves_small_letters(args) };
	generation->size = args->generation.size;
	if (args->text != NULL &&
	    generation->size.width + generation->size.height == 0)
		generation->size.height =
		    rows_for_text(&builder->mask, generation->preset);
	if (has_graph(&args->grid))
		ok = build_graph(builder);
	else if (builder->mask.words != NULL)
		ok = build_masked_squares(builder);
	else
		ok = begin_recipe(builder, cli_size_asked(generation));
	if (ok && args->text != NULL && !args->invert)
		mz_run_across_text(&builder->recipe,
		    mz_count_lines(mz_text_trim(mz_text_of(args->text))));
	return ok &&
	    (builder->mask.words == NULL ||
		is_regular_shape(&args->grid, args->invert) ||
		trace_outline(builder));
}

static void
name_preset(struct builder *builder, double width, double height)
{
	builder->preset.width =
	    (uint32_t)mz_round(MZ_MIN(MZ_MAX(width, 2), MZ_MAX_SIDE_CELLS));
	builder->preset.height =
	    (uint32_t)mz_round(MZ_MIN(MZ_MAX(height, 2), MZ_MAX_SIDE_CELLS));
	builder->generation.preset = &builder->preset;
}

bool
resize_recipe(struct builder *builder, double width, double height)
{
	name_preset(builder, width, height);
	return build(builder);
}

static void
warn_of_repair(struct cli_run *run, const struct mz_mask_repair *repair)
{
	if (repair->specks > 0)
		cli_warn(run, "dropped %llu speck%s from the mask",
		    (unsigned long long)repair->specks,
		    repair->specks > 1 ? "s" : "");
	if (repair->bridges > 0)
		cli_warn(run,
		    "the mask is in %llu pieces, which were joined by bridges",
		    (unsigned long long)repair->bridges + 1);
}

/* The file is left open, so that a refusal of what it shows names it. */
static bool
read_mask(struct cli_input *input, struct mz_grid *mask, bool *is_image)
{
	struct mz_grid silhouette = { 0 };
	const bool ok = mz_read_mask(
	    &input->source, &input->conversion, mask, &silhouette, is_image);

	if (ok)
		mz_choose_image_shape(mask, &silhouette);
	mz_grid_free(&silhouette);
	return ok;
}

static bool
draw_text(struct builder *builder, const char *text, struct mz_grid *mask)
{
	struct cli_run *run = builder->run;
	struct mz_typeset fonts = { 0 };
	const bool ok = cli_open_fonts(run, builder->args->font, &fonts) &&
	    mz_mask_of_text(mask, mz_text_trim(mz_text_of(text)),
		mask == &builder->mask && carves_small_letters(builder->args),
		&fonts, &run->err);

	if (ok)
		cli_warn_of_fonts(run, &fonts);
	mz_typeset_free(&fonts);
	return ok;
}

/* --invert is for the maze's outline if it has one. */
static bool
get_picture(struct builder *builder)
{
	const struct gen_args *args = builder->args;
	struct mz_error *err = &builder->run->err;
	struct cli_input input;
	bool is_image;

	if (args->reveal_text != NULL)
		return draw_text(builder, args->reveal_text, &builder->picture);
	if (!cli_input_open(&input, builder->run, args->reveal))
		return false;
	if (read_mask(&input, &builder->picture, &is_image)) {
		if (args->invert && !has_outline(args))
			mz_grid_invert(&builder->picture);
		if (mz_grid_count(&builder->picture) == 0)
			mz_refuse(
			    err, "the picture has nothing in it to reveal");
		else
			mz_crop_mask(&builder->picture, err);
	}
	return cli_input_close(&input);
}

/* With no size given, the maze has room for the picture's strokes. A round maze
 * or a shape needs room for its diagonal. */
static void
size_for_picture(struct builder *builder)
{
	const struct mz_grid *picture = &builder->picture;
	const struct cli_size asked = builder->args->generation.size;
	const double longer = MZ_MAX(picture->width, picture->height);
	const double scale =
	    MZ_MIN(MZ_MAX(STROKE_CELLS / mz_stroke_width(picture),
		       LEAST_PICTURE_CELLS / longer),
		MOST_PICTURE_CELLS /
		    sqrt((double)picture->width * picture->height));
	struct mz_point size = { scale * picture->width + 2 * PICTURE_MARGIN,
		scale * picture->height + 2 * PICTURE_MARGIN };
	const struct mz_point none = { 0, 0 };

	if (has_outline(builder->args) ||
	    builder->traits.tiling->traits & MZ_HAS_RINGS)
		size.x = size.y = mz_span(size, none);
	else if (asked.width > 0)
		size = mz_along(none, size,
		    (double)asked.width * builder->traits.tiling->aspect /
			size.x);
	else if (asked.height > 0)
		size = mz_along(none, size, (double)asked.height / size.y);
	name_preset(builder, size.x, size.y);
}

/* The inverse of a shape has a quarter of its width all round it, which leaves
 * room for a maze even on a polar grid. */
static bool
draw_outline(struct builder *builder)
{
	const struct gen_args *args = builder->args;
	struct mz_grid *mask = &builder->mask;
	struct mz_error *err = &builder->run->err;

	if (args->text != NULL)
		return draw_text(builder, args->text, mask) &&
		    (!args->invert || mz_surround_mask(mask, TEXT_MARGIN, err));
	return args->grid.shape == NULL ||
	    (mz_mask_of_shape(mask, args->grid.shape->shape, err) &&
		(!args->invert ||
		    mz_surround_mask(mask, mask->width / 4, err)));
}

/* With no size given, a large image gets a maze that suits a page. */
static bool
get_mask(struct builder *builder, struct cli_input *input)
{
	const struct cli_generation *generation = &builder->generation;
	struct mz_grid *mask = &builder->mask;
	bool is_image;

	if (!read_mask(input, mask, &is_image) ||
	    (is_image && !mz_fill_line_art(mask, &builder->run->err)))
		return false;
	if (builder->args->invert)
		mz_grid_invert(mask);
	if (is_image && MZ_MAX(mask->width, mask->height) > LARGEST_PIXEL_ART &&
	    generation->size.width + generation->size.height == 0 &&
	    generation->preset == NULL && mz_grid_count(mask) > 0) {
		const double scale = mz_printable_scale(mask);

		name_preset(builder, scale * mask->width, scale * mask->height);
	}
	return true;
}

/* With a level, this size is only a first guess. */
bool
make_recipe(struct builder *builder)
{
	const struct gen_args *args = builder->args;
	struct cli_run *run = builder->run;
	struct cli_input input;

	builder->generation = args->generation;
	if (!check_options(builder))
		return false;
	if ((args->reveal != NULL || args->reveal_text != NULL) &&
	    !get_picture(builder))
		return false;
	if (args->generation.preset == NULL && builder->picture.words != NULL)
		size_for_picture(builder);
	else if (args->generation.preset == NULL && args->levels.min > 0)
		name_preset(builder, FIRST_GUESS_CELLS, FIRST_GUESS_CELLS);
	if (args->mask == NULL) {
		/* With a named shape there is no input to blame. */
		if (draw_outline(builder) && !build(builder) &&
		    args->grid.shape != NULL && run->err.status == MZ_REFUSED)
			run->err.status = MZ_USAGE;
	} else if (cli_input_open(&input, run, args->mask)) {
		if (get_mask(builder, &input))
			build(builder);
		if (cli_input_close(&input))
			warn_of_repair(run, &builder->repair);
	}
	return run->err.status == MZ_OK;
}

void
free_builder(struct builder *builder)
{
	mz_grid_free(&builder->mask);
	mz_grid_free(&builder->picture);
	mz_grid_free(&builder->shape);
	mz_graph_free(&builder->layout);
	mz_sink_free(&builder->outline);
}
