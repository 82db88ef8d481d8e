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
#include "gen/traits.h"
#include "import/mask.h"

/* An inverted text has this much maze all round it, in the mask's points. */
#define TEXT_MARGIN (5 * MZ_LETTERING_SCALE)

struct builder {
	struct cli_run *run;
	const struct gen_args *args;
	struct mz_recipe *recipe;
	struct recipe_parts *parts;

	/* This is args->generation, except that a text may have set the height.
	 */
	struct cli_generation generation;

	struct mz_grid mask; /* of --mask, --shape or --text; or zeroed */
	struct mz_mask_repair repair;
};

/* Refuses options that do not go together, before any mask is read. */
static bool
check_options(const struct gen_args *args, struct mz_error *err)
{
	const bool is_asked[MZ_FEATURES] = { [MZ_FEATURE_FLOORS] =
						 args->grid.floors > 1,
		[MZ_FEATURE_WRAP] = args->grid.wrap != NULL,
		[MZ_FEATURE_MASK] = args->mask != NULL,
		[MZ_FEATURE_SHAPE] = args->grid.shape != NULL,
		[MZ_FEATURE_TEXT] = args->text != NULL,
		[MZ_FEATURE_SYMMETRY] = args->symmetry != MZ_NO_SYMMETRY,
		[MZ_FEATURE_BIAS] = mz_is_biased(&args->bias) };
	struct mz_traits traits = { args->generation.carver,
		tiling_of(&args->grid), 0 };

	for (unsigned i = 0; i < MZ_FEATURES; i++)
		traits.features |= (unsigned)is_asked[i] << i;
	if (!mz_check_traits(traits, err))
		return false;
	if (args->font != NULL && args->text == NULL)
		return mz_fail(err, MZ_USAGE, "--font is for --text");
	if (args->invert && args->mask == NULL && args->text == NULL &&
	    args->grid.shape == NULL)
		return mz_fail(
		    err, MZ_USAGE, "--invert is for --mask, --shape or --text");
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

/* Fills in all of the recipe but its shape or layout. */
static bool
begin_recipe(const struct builder *builder, struct cli_size size)
{
	const struct gen_args *args = builder->args;
	struct mz_recipe *recipe = builder->recipe;
	struct mz_error *err = &builder->run->err;

	if (!cli_recipe(recipe, &args->generation, size, err))
		return false;
	recipe->ends = args->ends;
	recipe->bias = mz_is_biased(&args->bias) ? &args->bias : NULL;
	recipe->symmetry = args->symmetry;
	recipe->rooms = args->rooms;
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
	struct mz_recipe *recipe = builder->recipe;
	struct mz_grid *shape = &builder->parts->shape;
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
	struct mz_graph *layout = &builder->parts->layout;
	struct mz_error *err = &builder->run->err;

	if (!make_layout(grid, &builder->generation, mask,
		builder->args->invert, &builder->repair, layout, err) ||
	    !begin_recipe(
		builder, (struct cli_size){ layout->width, layout->height }))
		return false;
	builder->recipe->layout = layout;
	builder->recipe->crossings = crossing_share(grid);
	return mz_recipe_check(builder->recipe, err);
}

/* Call this once the builder has its mask, if there is one. */
static bool
build(struct builder *builder)
{
	if (has_graph(&builder->args->grid))
		return build_graph(builder);
	if (builder->mask.words != NULL)
		return build_masked_squares(builder);
	return begin_recipe(builder, cli_size_asked(&builder->generation));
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

static bool
read_mask(struct cli_input *input, bool invert, struct mz_grid *mask)
{
	struct mz_grid silhouette = { 0 };
	const bool ok =
	    mz_read_mask(&input->source, &input->conversion, mask, &silhouette);

	if (ok)
		mz_choose_image_shape(mask, &silhouette);
	if (ok && invert)
		mz_grid_invert(mask);
	mz_grid_free(&silhouette);
	return ok;
}

/* The mask's file stays open meanwhile, so that a refusal of the shape names
 * it. */
static void
build_from_file(struct builder *builder)
{
	struct cli_input input;

	if (!cli_input_open(&input, builder->run, builder->args->mask))
		return;
	if (read_mask(&input, builder->args->invert, &builder->mask))
		build(builder);
	if (cli_input_close(&input))
		warn_of_repair(builder->run, &builder->repair);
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

static void
build_from_text(struct builder *builder)
{
	const struct mz_text text =
	    mz_text_trim(mz_text_of(builder->args->text));
	struct cli_run *run = builder->run;
	struct cli_generation *generation = &builder->generation;
	const bool invert = builder->args->invert;
	struct mz_typeset fonts = { 0 };
	const bool ok = cli_open_fonts(run, builder->args->font, &fonts) &&
	    mz_mask_of_text(&builder->mask, text, &fonts, &run->err) &&
	    (!invert ||
		mz_surround_mask(&builder->mask, TEXT_MARGIN, &run->err));

	if (ok)
		cli_warn_of_fonts(run, &fonts);
	mz_typeset_free(&fonts);
	if (generation->size.width + generation->size.height == 0)
		generation->size.height =
		    rows_for_text(&builder->mask, generation->preset);
	builder->repair.keeps_specks = true;
	builder->repair.has_thin_bridges = invert;
	if (ok && build(builder) && !invert)
		mz_run_across_text(builder->recipe, mz_count_lines(text));
}

/* A quarter of the shape's width goes all round it, which leaves room for a
 * maze even on a polar grid. */
static void
build_from_shape(struct builder *builder, enum mz_figure_shape shape)
{
	struct mz_grid *mask = &builder->mask;
	struct mz_error *err = &builder->run->err;

	if (mz_mask_of_shape(mask, shape, err) &&
	    (!builder->args->invert ||
		mz_surround_mask(mask, mask->width / 4, err)))
		build(builder);

	/* With a named shape there is no input to blame. */
	if (err->status == MZ_REFUSED)
		err->status = MZ_USAGE;
}

bool
make_recipe(struct cli_run *run, const struct gen_args *args,
    struct mz_recipe *recipe, struct recipe_parts *parts)
{
	const struct mz_named_shape *shape = args->grid.shape;
	struct builder builder = { .run = run,
		.args = args,
		.recipe = recipe,
		.parts = parts,
		.generation = args->generation };

	if (!check_options(args, &run->err))
		return false;
	if (args->mask != NULL)
		build_from_file(&builder);
	else if (args->text != NULL)
		build_from_text(&builder);
	else if (shape != NULL)
		build_from_shape(&builder, shape->shape);
	else
		build(&builder);
	mz_grid_free(&builder.mask);
	return run->err.status == MZ_OK;
}

void
free_recipe_parts(struct recipe_parts *parts)
{
	mz_grid_free(&parts->shape);
	mz_graph_free(&parts->layout);
}
