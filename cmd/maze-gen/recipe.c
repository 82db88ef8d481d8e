#include "recipe.h"

#include "base/bounds.h"
#include "cli/input.h"
#include "gen/shape.h"
#include "import/mask.h"

static bool
choose_quest(
    struct mz_recipe *recipe, const struct gen_args *args, struct mz_error *err)
{
	struct cli_game game = args->game;

	if (game.mode == NULL)
		game.mode = args->locked ? &mz_quest_mode : &mz_plain_mode;
	if (args->locked && !game.mode->plays_quest)
		return mz_fail(err, MZ_USAGE,
		    "--locked makes a quest, and does not go with --mode %s",
		    game.mode->name);
	recipe->quest_stages = cli_stages_needed(&game);
	recipe->locked = args->locked;
	return true;
}

static bool
recipe_of_size(struct mz_recipe *recipe, const struct gen_args *args,
    struct cli_size size, struct mz_error *err)
{
	if (!cli_recipe(recipe, &args->making, size, err))
		return false;
	recipe->ends = args->ends;
	recipe->rooms = args->rooms;
	return choose_quest(recipe, args, err);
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
size_for_mask(struct cli_size *size, const struct cli_making *making,
    const struct mz_grid *mask, struct mz_error *err)
{
	*size = making->size;
	if (size->width == 0 && size->height == 0) {
		if (making->preset != NULL)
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
    const struct mz_grid *mask, struct mz_grid *shape, struct mz_error *err)
{
	struct cli_size size;

	if (!size_for_mask(&size, &args->making, mask, err))
		return false;
	if (!recipe_of_size(recipe, args, size, err))
		return false;
	recipe->shape = shape;
	if (!mz_recipe_check(recipe, err))
		return false;
	return mz_shape_from_mask(
	    shape, mask, recipe->width, recipe->height, err);
}

/* The mask's file stays open meanwhile, so that a refusal of the shape names
 * it. */
bool
make_recipe(struct cli_run *run, const struct gen_args *args,
    struct mz_recipe *recipe, struct mz_grid *shape)
{
	struct mz_grid mask = { 0 };
	struct cli_input input;

	if (args->mask == NULL)
		return recipe_of_size(
		    recipe, args, cli_size_asked(&args->making), &run->err);
	if (!cli_input_open(&input, run, args->mask))
		return false;
	if (mz_read_mask(&input.source, &mask))
		recipe_for_mask(recipe, args, &mask, shape, &run->err);
	mz_grid_free(&mask);
	return cli_input_close(&input);
}
