/* Turns maze-gen's arguments into a recipe, with any mask or picture. */
#include "recipe.h"

#include "cli/fonts.h"
#include "cli/input.h"
#include "import/mask.h"

/* An inverted text has this much maze all round it, in the mask's points. */
#define TEXT_MARGIN (5 * MZ_LETTERING_SCALE)

/* An image with no longer side than this has a cell for each pixel. */
#define LARGEST_PIXEL_ART 100U

#define FIRST_GUESS_CELLS 40.0
#define DEFAULT_CROSSINGS 0.8

/* An option that only one grid has also asks for that grid. */
static const struct mz_tiling *
tiling_of(const struct gen_args *args)
{
	if (args->tiling != NULL)
		return args->tiling;
	if (args->rings > 0)
		return &mz_polar_tiling;
	return args->crossings >= 0 ? &mz_weave_tiling : &mz_square_tiling;
}

/* Refuses options that do not go together, before any mask is read. */
static bool
check_options(struct builder *builder)
{
	const struct gen_args *args = builder->args;
	struct mz_error *err = builder->err;
	bool *has = builder->traits.has;

	builder->traits.carver = args->generation.carver;
	builder->traits.tiling = tiling_of(args);
	has[MZ_FEATURE_FLOORS] = args->floors > 1;
	has[MZ_FEATURE_WRAP] = args->wrap != NULL;
	has[MZ_FEATURE_MASK] = args->mask != NULL;
	has[MZ_FEATURE_SHAPE] = args->shape != NULL;
	has[MZ_FEATURE_TEXT] = args->text != NULL;
	has[MZ_FEATURE_SYMMETRY] = args->symmetry != NULL;
	has[MZ_FEATURE_BIAS] = mz_is_biased(&args->bias);
	has[MZ_FEATURE_HARDEN] = args->hardening > 0;
	has[MZ_FEATURE_REVEAL] =
	    args->reveal != NULL || args->reveal_text != NULL;
	has[MZ_FEATURE_LOOPS] = args->generation.braid > 0 || args->rooms > 0;
	has[MZ_FEATURE_LEVEL] = args->levels.min > 0;
	if (!mz_check_traits(builder->traits, err))
		return false;
	if (args->reveal != NULL && args->reveal_text != NULL)
		return mz_fail(
		    err, MZ_USAGE, "--reveal does not go with --reveal-text");
	if (args->font != NULL && args->text == NULL &&
	    args->reveal_text == NULL)
		return mz_fail(
		    err, MZ_USAGE, "--font is for --text or --reveal-text");
	if (args->invert && !has_outline(args) && args->reveal == NULL)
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
	struct mz_chosen_ends *ends = &builder->recipe.ends;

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

	if (!cli_recipe(recipe, &args->generation, size, builder->err))
		return false;
	recipe->ends = args->ends;
	recipe->bias = mz_is_biased(&args->bias) ? &args->bias : NULL;
	if (args->symmetry != NULL)
		recipe->symmetry = args->symmetry->symmetry;
	recipe->rooms = args->rooms;
	recipe->hardening = MZ_MAX(args->hardening, 0);
	recipe->crossings =
	    args->crossings >= 0 ? args->crossings : DEFAULT_CROSSINGS;
	recipe->picture =
	    builder->picture.words != NULL ? &builder->picture : NULL;
	if (recipe->picture != NULL && !(builder->layout.wrap & MZ_WRAP_X))
		run_across_picture(builder);
	return choose_game(recipe, args, builder->err);
}

static bool
build_masked_squares(struct builder *builder)
{
	struct mz_recipe *recipe = &builder->recipe;
	struct mz_grid *shape = &builder->shape;
	struct cli_size size = { 0, 0 };

	if (!size_for_mask(builder, &size) || !begin_recipe(builder, size))
		return false;
	recipe->shape = shape;
	return mz_recipe_check(recipe, builder->err) &&
	    mz_shape_from_mask(shape, &builder->mask,
		(struct mz_pos){ recipe->width, recipe->height },
		&builder->repair, builder->err) &&
	    (recipe->symmetry == MZ_NO_SYMMETRY ||
		mz_trim_to_symmetry(shape, recipe->symmetry, builder->err));
}

static bool
build_graph(struct builder *builder)
{
	const struct mz_graph *layout = &builder->layout;

	if (!make_layout(builder) ||
	    !begin_recipe(
		builder, (struct cli_size){ layout->width, layout->height }))
		return false;
	builder->recipe.layout = layout;
	return mz_recipe_check(&builder->recipe, builder->err);
}

/* A preset makes the letters as much taller or shorter as it does a maze. */
static uint64_t
rows_for_text(const struct builder *builder)
{
	const uint64_t rows = cli_size_asked(&builder->generation).height;
	const uint64_t divisor = MZ_DEFAULT_PRESET->height * MZ_LETTERING_SCALE;

	return (builder->mask.height * rows + divisor - 1) / divisor;
}

/* A polar grid holds only the part of a mask that is in its disc. */
static bool
trace_outline(struct builder *builder)
{
	const struct mz_grid *mask = &builder->mask;
	struct mz_pos size = { builder->recipe.width, builder->recipe.height };
	struct mz_grid in_disc = { 0 };
	bool ok = true;

	if (has_rings(builder)) {
		size.x = size.y = 2 * size.y;
		ok = mz_clip_to_disc(&in_disc, mask, builder->err);
		mask = &in_disc;
	}
	builder->outline.len = 0;
	ok = ok &&
	    mz_put_mask_outline(&builder->outline, mask, size, builder->err);
	builder->recipe.outline = mz_text_in(&builder->outline);
	mz_grid_free(&in_disc);
	return ok;
}

bool
build_recipe(struct builder *builder)
{
	const struct gen_args *args = builder->args;
	struct cli_generation *generation = &builder->generation;
	bool ok;

	mz_grid_free(&builder->shape);
	mz_graph_free(&builder->layout);
	generation->size = args->generation.size;
	if (args->text != NULL && !has_a_side(generation->size))
		generation->size.height = rows_for_text(builder);
	if (builder->traits.tiling != &mz_square_tiling || args->floors > 1 ||
	    args->wrap != NULL || args->rings > 0 || args->crossings >= 0)
		ok = build_graph(builder);
	else if (has_outline(args))
		ok = build_masked_squares(builder);
	else
		ok = begin_recipe(builder, cli_size_asked(generation));
	if (ok && args->text != NULL && !args->invert)
		mz_run_across_text(&builder->recipe,
		    mz_count_lines(mz_text_trim(mz_text_of(args->text))));
	return ok &&
	    (!has_outline(args) || is_regular_shape(builder) ||
		trace_outline(builder));
}

/* This counts all Latin, Greek and Cyrillic beyond Latin-1 as small. */
static bool
has_small_letters(struct mz_text text)
{
	while (text.len > 0) {
		const uint32_t code = mz_text_next_composed(&text);

		if ((code >= 'a' && code <= 'z') ||
		    (code >= 0xDF && code < 0x530))
			return true;
	}
	return false;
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
draw_text(struct builder *builder, const char *text, bool is_light,
    struct mz_grid *mask)
{
	struct cli_run *run = builder->run;
	struct mz_typeset fonts = { 0 };
	const bool ok = cli_open_fonts(run, builder->args->font, &fonts) &&
	    mz_mask_of_text(mask, mz_text_trim(mz_text_of(text)), is_light,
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
	struct mz_grid *picture = &builder->picture;
	struct cli_input input;
	bool is_image;

	if (args->reveal_text != NULL)
		return draw_text(builder, args->reveal_text, false, picture);
	if (!cli_input_open(&input, builder->run, args->reveal))
		return false;
	if (read_mask(&input, picture, &is_image)) {
		if (args->invert && !has_outline(args))
			mz_grid_invert(picture);
		if (mz_grid_count(picture) == 0)
			mz_refuse(builder->err,
			    "the picture has nothing in it to reveal");
		else
			mz_crop_mask(picture, builder->err);
	}
	return cli_input_close(&input);
}

/* Small letters need lighter strokes and thin bridges, or "anna" is "amna". */
static bool
build_in_text(struct builder *builder)
{
	const struct gen_args *args = builder->args;
	const bool is_small =
	    !args->invert && has_small_letters(mz_text_of(args->text));

	builder->repair.keeps_specks = true;
	builder->repair.has_thin_bridges = is_small || args->invert;
	builder->repair.has_low_bridges = is_small;
	return draw_text(builder, args->text, is_small, &builder->mask) &&
	    (!args->invert ||
		mz_surround_mask(&builder->mask, TEXT_MARGIN, builder->err)) &&
	    build_recipe(builder);
}

/* The inverse of a shape has a quarter of its width all round it, which leaves
 * room for a maze even on a polar grid. There is no input to refuse. */
static bool
build_in_shape(struct builder *builder)
{
	struct mz_grid *mask = &builder->mask;
	struct mz_error *err = builder->err;
	const bool ok =
	    mz_mask_of_shape(mask, builder->args->shape->shape, err) &&
	    (!builder->args->invert ||
		mz_surround_mask(mask, mask->width / 4, err)) &&
	    build_recipe(builder);

	if (err->status == MZ_REFUSED)
		err->status = MZ_USAGE;
	return ok;
}

/* With no size given, a large image gets a maze that suits a page. */
static bool
build_in_mask(struct builder *builder, struct cli_input *input)
{
	const struct cli_generation *generation = &builder->generation;
	struct mz_grid *mask = &builder->mask;
	bool is_image;

	if (!read_mask(input, mask, &is_image) ||
	    (is_image && !mz_fill_line_art(mask, builder->err)))
		return false;
	if (builder->args->invert)
		mz_grid_invert(mask);
	if (is_image && MZ_MAX(mask->width, mask->height) > LARGEST_PIXEL_ART &&
	    !has_a_side(generation->size) && generation->preset == NULL &&
	    mz_grid_count(mask) > 0) {
		const double scale = mz_printable_scale(mask);

		name_preset(builder, scale * mask->width, scale * mask->height);
	}
	return build_recipe(builder);
}

/* With a level, this size is only a first guess. */
bool
make_recipe(struct builder *builder)
{
	const struct gen_args *args = builder->args;
	struct cli_input input;

	builder->generation = args->generation;
	if (!check_options(builder) ||
	    (builder->traits.has[MZ_FEATURE_REVEAL] && !get_picture(builder)))
		return false;
	if (args->generation.preset == NULL && builder->picture.words != NULL)
		size_for_picture(builder);
	else if (args->generation.preset == NULL && args->levels.min > 0)
		name_preset(builder, FIRST_GUESS_CELLS, FIRST_GUESS_CELLS);
	if (args->text != NULL)
		return build_in_text(builder);
	if (args->shape != NULL)
		return build_in_shape(builder);
	if (args->mask == NULL)
		return build_recipe(builder);
	if (!cli_input_open(&input, builder->run, args->mask))
		return false;
	build_in_mask(builder, &input);
	if (!cli_input_close(&input))
		return false;
	warn_of_repair(builder->run, &builder->repair);
	return true;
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
