#include "masked.h"

#include "base/bounds.h"
#include "cli/input.h"
#include "gen/shape.h"
#include "import/mask.h"

/* The other side, when one of `from` cells is stretched to `side`. */
static uint64_t
in_proportion(uint64_t side, uint32_t from, uint32_t other)
{
	return MZ_MAX((side * other + from / 2) / from, 1);
}

/* Gives the mask the side of the preset that it would overflow first. */
static void
fit_preset(struct cli_args *args, const struct mz_grid *mask)
{
	const struct mz_preset *preset = &mz_presets[args->preset];

	if ((uint64_t)mask->width * preset->height >=
	    (uint64_t)mask->height * preset->width)
		args->width = preset->width;
	else
		args->height = preset->height;
}

/* A side that was not asked for keeps the mask's proportions. */
static bool
choose_size(
    struct cli_args *args, const struct mz_grid *mask, struct mz_error *err)
{
	if (args->width == 0 && args->height == 0) {
		if (args->preset != CLI_UNSET)
			fit_preset(args, mask);
		else if (mz_grid_fits(
			     2 * mask->width + 1, 2 * mask->height + 1, err))
			args->width = mask->width;
		else
			return false;
	}
	if (MZ_MAX(args->width, args->height) > MZ_MAX_SIDE_CELLS)
		return true; /* for cli_recipe() to name the option */
	if (args->width == 0)
		args->width =
		    in_proportion(args->height, mask->height, mask->width);
	if (args->height == 0)
		args->height =
		    in_proportion(args->width, mask->width, mask->height);
	return MZ_MAX(args->width, args->height) <= MZ_MAX_SIDE_CELLS ||
	    mz_fail(err, MZ_USAGE,
		"the mask would be stretched to %llu by %llu cells, "
		"past " MZ_SIDE_LIMIT,
		(unsigned long long)args->width,
		(unsigned long long)args->height);
}

bool
masked_recipe(
    struct cli_run *run, struct mz_recipe *recipe, struct mz_grid *shape)
{
	struct mz_grid mask = { 0 };
	struct cli_input input;

	if (!cli_input_open(&input, run, run->args.mask))
		return false;
	if (mz_read_mask(&input.source, &mask) &&
	    choose_size(&run->args, &mask, &run->err) &&
	    cli_recipe(run, recipe)) {
		recipe->shape = shape;
		if (mz_recipe_check(recipe, &run->err))
			mz_shape_from_mask(shape, &mask, recipe->width,
			    recipe->height, &run->err);
	}
	mz_grid_free(&mask);
	return cli_input_close(&input);
}
