#include "recipe.h"

#include "base/bounds.h"
#include "cli/fonts.h"
#include "cli/input.h"
#include "gen/mask/lettering.h"
#include "gen/mask/shape.h"
#include "gen/symmetry.h"
#include "import/mask.h"

/* The mask that --mask, --shape or --text stands for. */

/* Refuses options that do not go together. */
static bool
check_stencil_options(const struct gen_args *args, struct mz_error *err)
{
	const bool has_shape = args->grid.shape != NULL;
	const struct mz_tiling *tiling = args->grid.tiling;

	if (has_shape && args->mask != NULL)
		return mz_fail(
		    err, MZ_USAGE, "--shape does not go with --mask");
	if (args->text != NULL && (has_shape || args->mask != NULL))
		return mz_fail(err, MZ_USAGE, "--text does not go with --%s",
		    has_shape ? "shape" : "mask");
	if (args->text != NULL &&
	    (args->grid.wrap != NULL || args->grid.rings > 0 ||
		(tiling != NULL && tiling->traits & MZ_HAS_RINGS)))
		return mz_fail(err, MZ_USAGE,
		    "--text needs a grid of rows that does not wrap");
	if (args->font != NULL && args->text == NULL)
		return mz_fail(err, MZ_USAGE, "--font is for --text");
	if (args->invert && args->mask == NULL)
		return mz_fail(err, MZ_USAGE, "--invert is for --mask");
	return true;
}

/* A preset makes the letters as much taller or shorter as it does a maze. */
static uint64_t
rows_for_text(const struct mz_grid *mask, const struct mz_preset *preset)
{
	const uint64_t usual = MZ_USUAL_PRESET->height * MZ_LETTERING_FINENESS;

	if (preset == NULL)
		preset = MZ_USUAL_PRESET;
	return ((uint64_t)mask->height * preset->height + usual - 1) / usual;
}

/* Starts out zeroed. */
struct stencil {
	struct mz_grid mask;
	struct mz_mending mending;
	uint64_t text_rows; /* the height in cells that suits a text, or 0 */
};

/* Makes the mask of --text. */
static bool
letter_stencil(
    struct cli_run *run, const struct gen_args *args, struct stencil *stencil)
{
	struct mz_typeset fonts = { 0 };
	const bool ok = cli_open_fonts(run, args->font, &fonts) &&
	    mz_mask_of_text(&stencil->mask,
		mz_text_trim(mz_text_of(args->text)), &fonts, &run->err);

	if (ok)
		cli_warn_of_fonts(run, &fonts);
	mz_typeset_free(&fonts);
	stencil->mending.keeps_specks = true;
	stencil->text_rows = rows_for_text(&stencil->mask, args->making.preset);
	return ok;
}

/* Returns the sides that the user gave, or else the height that suits a text.
 * A side is 0 if it is still to be chosen. */
static struct cli_size
stencil_size(const struct stencil *stencil, const struct cli_making *making)
{
	if (making->size.width + making->size.height > 0)
		return making->size;
	return (struct cli_size){ .height = stencil->text_rows };
}

static bool
has_cell(const struct mz_recipe *recipe, struct mz_pos cell)
{
	if (recipe->layout != NULL)
		return mz_has_cell(recipe->layout, cell);
	return mz_grid_get(recipe->shape, mz_cell_pos(cell.x, cell.y));
}

/* Finds the outermost cell of so many rows, and of several the one nearest to
 * their middle. */
static bool
find_outermost(const struct mz_recipe *recipe, uint32_t top, uint32_t rows,
    bool on_left, struct mz_pos *cell)
{
	for (uint32_t i = 0; i < recipe->width; i++) {
		cell->x = on_left ? i : recipe->width - 1 - i;
		for (uint32_t k = 0; k < rows; k++) {
			cell->y = top +
			    (k % 2 == 0 ? rows / 2 + k / 2 :
					  rows / 2 - 1 - k / 2);
			if (has_cell(recipe, *cell))
				return true;
		}
	}
	return false;
}

/* Makes a text's route run from its first letter to its last. */
static void
run_across_text(struct mz_recipe *recipe, const char *text)
{
	const uint32_t lines = mz_count_lines(mz_text_trim(mz_text_of(text)));
	const uint32_t rows = recipe->height / (lines + (lines > 1));

	recipe->runs_across =
	    find_outermost(recipe, 0, rows, true, &recipe->across[0]) &&
	    find_outermost(
		recipe, recipe->height - rows, rows, false, &recipe->across[1]);
}

/* Says what was done to a user's mask. */
static void
tell_of_mending(struct cli_run *run, const struct mz_mending *mending)
{
	if (mending->specks > 0)
		cli_warn(run, "dropped %llu speck%s from the mask",
		    (unsigned long long)mending->specks,
		    mending->specks > 1 ? "s" : "");
	if (mending->bridges > 0)
		cli_warn(run,
		    "the mask is in %llu pieces, which were joined by bridges",
		    (unsigned long long)mending->bridges + 1);
}

/* Turns maze-gen's arguments into a recipe. */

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
	recipe->bias = mz_is_biased(&args->bias) ? &args->bias : NULL;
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
	if (!mz_recipe_check(recipe, err))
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

static bool
read_mask(struct mz_source *source, bool invert, struct mz_grid *mask)
{
	struct mz_grid silhouette = { 0 };
	const bool ok = mz_read_mask(source, mask, &silhouette);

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
recipe_from_file(struct cli_run *run, const struct gen_args *args,
    struct stencil *stencil, struct mz_recipe *recipe,
    struct recipe_parts *parts)
{
	struct cli_input input;

	if (!cli_input_open(&input, run, args->mask))
		return;
	if (read_mask(&input.source, args->invert, &stencil->mask))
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
	mz_grid_free(&stencil.mask);
	return run->err.status == MZ_OK;
}

void
free_recipe_parts(struct recipe_parts *parts)
{
	mz_grid_free(&parts->shape);
	mz_graph_free(&parts->layout);
}
