#include "stencil.h"

#include "cli/fonts.h"
#include "gen/mask/lettering.h"
#include "gen/mask/shape.h"

bool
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

bool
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

struct cli_size
stencil_size(const struct stencil *stencil, const struct cli_making *making)
{
	if (making->size.width + making->size.height > 0)
		return making->size;
	return (struct cli_size){ .height = stencil->text_rows };
}

static bool
is_dark_all_round(const struct mz_grid *mask)
{
	unsigned corners = 0;

	for (uint32_t i = 0; i < 4; i++)
		corners += mz_grid_get(mask,
		    (struct mz_pos){ i % 2 * (mask->width - 1),
			i / 2 * (mask->height - 1) });
	return corners >= 3;
}

static void
use_silhouette(struct stencil *stencil)
{
	if (mz_grid_count(&stencil->silhouette) == 0)
		return;
	mz_grid_free(&stencil->mask);
	stencil->mask = stencil->silhouette;
	stencil->silhouette = (struct mz_grid){ 0 };
}

/* Dark pixels that make one piece are always the shape, so that a seed keeps
 * its maze. On a dark background, what is not that shape is the silhouette. */
bool
choose_mask(struct stencil *stencil, const struct gen_args *args,
    struct mz_pos size, struct mz_error *err)
{
	bool is_whole;

	if (args->mask == NULL)
		return true;
	if (args->invert && is_dark_all_round(&stencil->mask)) {
		mz_grid_invert(&stencil->mask);
		use_silhouette(stencil);
		return true;
	}
	if (!mz_mask_is_whole(&stencil->mask, size, &is_whole, err))
		return false;
	if (!is_whole)
		use_silhouette(stencil);
	if (args->invert)
		mz_grid_invert(&stencil->mask);
	return true;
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

void
run_across_text(struct mz_recipe *recipe, const char *text)
{
	const uint32_t lines = mz_count_lines(mz_text_trim(mz_text_of(text)));
	const uint32_t rows = recipe->height / (lines + (lines > 1));

	recipe->runs_across =
	    find_outermost(recipe, 0, rows, true, &recipe->across[0]) &&
	    find_outermost(
		recipe, recipe->height - rows, rows, false, &recipe->across[1]);
}

void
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

void
free_stencil(struct stencil *stencil)
{
	mz_grid_free(&stencil->mask);
	mz_grid_free(&stencil->silhouette);
}
