#include "recipe.h"

#include "base/bounds.h"
#include "cli/input.h"
#include "gen/mask/shape.h"
#include "gen/symmetry.h"
#include "import/mask.h"
#include "stencil.h"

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
	if (args->locked)
		recipe->locking = MZ_ALWAYS_LOCK;
	else if (recipe->quest_stages > 0 && mz_recipe_can_lock(recipe))
		recipe->locking = MZ_LOCK_IF_BYPASSED;
	if (game.mode->objective == MZ_TAKE_PICKUPS && recipe->pickups == 0)
		recipe->pickups = MZ_USUAL_PICKUPS;
	return true;
}

static bool
recipe_of_size(struct mz_recipe *recipe, const struct gen_args *args,
    struct cli_size size, struct mz_error *err)
{
	if (!cli_recipe(recipe, &args->making, size, err))
		return false;
	recipe->ends = args->ends;
	recipe->bias = mz_leans(&args->bias) ? &args->bias : NULL;
	recipe->symmetry = args->symmetry;
	recipe->rooms = args->rooms;
	return choose_game(recipe, args, err);
}

/* The other side, when one of `from` cells is stretched to `side`. */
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
size_for_mask(struct cli_size *size, const struct gen_args *args,
    const struct stencil *stencil, struct mz_error *err)
{
	const struct cli_making *making = &args->making;
	const struct mz_grid *mask = &stencil->mask;

	*size = stencil_size(stencil, making);
	if (size->width == 0 && size->height == 0) {
		if (args->grid.shape != NULL)
			size->width =
			    mz_round(model_size(&args->grid, making, mask).x);
		else if (making->preset != NULL)
			*size = fit_preset(making->preset, mask);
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
recipe_for_mask(struct mz_recipe *recipe, const struct gen_args *args,
    struct stencil *stencil, struct mz_grid *shape, struct mz_error *err)
{
	struct cli_size size;
	struct mz_pos cells;

	if (!size_for_mask(&size, args, stencil, err))
		return false;
	if (!recipe_of_size(recipe, args, size, err))
		return false;
	recipe->shape = shape;
	cells = (struct mz_pos){ recipe->width, recipe->height };
	if (!mz_recipe_check(recipe, err) ||
	    !choose_mask(stencil, args, cells, err))
		return false;
	if (!mz_shape_from_mask(
		shape, &stencil->mask, cells, &stencil->mending, err))
		return false;
	return args->symmetry == MZ_NO_SYMMETRY ||
	    mz_trim_to_symmetry(shape, args->symmetry, err);
}

static bool
recipe_for_graph(struct mz_recipe *recipe, const struct gen_args *args,
    struct stencil *stencil, struct mz_graph *layout, struct mz_error *err)
{
	const struct mz_grid *mask = &stencil->mask;
	struct cli_making sized = args->making;

	sized.size = stencil_size(stencil, &args->making);
	if (!choose_mask(stencil, args,
		(struct mz_pos){ mask->width, mask->height }, err))
		return false;
	if (!make_layout(&args->grid, &sized, mask->words != NULL ? mask : NULL,
		&stencil->mending, layout, err))
		return false;
	if (!recipe_of_size(recipe, args,
		(struct cli_size){ layout->width, layout->height }, err))
		return false;
	recipe->layout = layout;
	recipe->crossings = crossing_share(&args->grid);
	return mz_recipe_check(recipe, err);
}

/* The stencil may have no mask. */
static bool
recipe_for(struct mz_recipe *recipe, const struct gen_args *args,
    struct stencil *stencil, struct recipe_parts *parts, struct mz_error *err)
{
	if (has_graph(&args->grid))
		return recipe_for_graph(
		    recipe, args, stencil, &parts->layout, err);
	if (stencil->mask.words != NULL)
		return recipe_for_mask(
		    recipe, args, stencil, &parts->shape, err);
	return recipe_of_size(recipe, args, cli_size_asked(&args->making), err);
}

/* The mask's file stays open meanwhile, so that a refusal of the shape names
 * it. */
static void
recipe_from_file(struct cli_run *run, const struct gen_args *args,
    struct stencil *stencil, struct mz_recipe *recipe,
    struct recipe_parts *parts)
{
	struct cli_input input;

	if (!cli_input_open(&input, run, args->mask))
		return;
	if (mz_read_mask(&input.source, &stencil->mask, &stencil->silhouette))
		recipe_for(recipe, args, stencil, parts, &run->err);
	if (cli_input_close(&input))
		tell_of_mending(run, &stencil->mending);
}

static void
recipe_from_text(struct cli_run *run, const struct gen_args *args,
    struct stencil *stencil, struct mz_recipe *recipe,
    struct recipe_parts *parts)
{
	if (letter_stencil(run, args, stencil) &&
	    recipe_for(recipe, args, stencil, parts, &run->err))
		run_across_text(recipe, args->text);
}

bool
make_recipe(struct cli_run *run, const struct gen_args *args,
    struct mz_recipe *recipe, struct recipe_parts *parts)
{
	const struct mz_named_shape *shape = args->grid.shape;
	struct stencil stencil = { 0 };

	if (!check_stencil_options(args, &run->err))
		return false;
	if (args->mask != NULL)
		recipe_from_file(run, args, &stencil, recipe, parts);
	else if (args->text != NULL)
		recipe_from_text(run, args, &stencil, recipe, parts);
	else if (shape == NULL ||
	    mz_mask_of_shape(&stencil.mask, shape->shape, &run->err))
		recipe_for(recipe, args, &stencil, parts, &run->err);
	if (shape != NULL && run->err.status == MZ_REFUSED)
		run->err.status = MZ_USAGE;
	free_stencil(&stencil);
	return run->err.status == MZ_OK;
}

void
free_recipe_parts(struct recipe_parts *parts)
{
	mz_grid_free(&parts->shape);
	mz_graph_free(&parts->layout);
}
