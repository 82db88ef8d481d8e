#include "gen/generate.h"

#include "base/bounds.h"
#include "gen/braid.h"
#include "gen/lay_quest.h"
#include "gen/pickups.h"

const struct mz_preset mz_presets[] = {
	{ "easy", "6 by 6 cells", 6, 6 },
	{ "normal", "9 by 11 cells", 9, 11 },
	{ "hard", "16 by 20 cells", 16, 20 },
	{ 0 },
};

static void
open_cells(struct mz_grid *grid)
{
	for (uint32_t y = 1; y < grid->height; y += 2) {
		uint64_t *row = mz_grid_row(grid, y);

		for (size_t i = 0; i + 1 < grid->stride; i++)
			row[i] |= MZ_ODD_BITS;
		row[grid->stride - 1] |=
		    MZ_ODD_BITS & ((UINT64_C(1) << grid->width % 64) - 1);
	}
}

static bool
braid(const struct mz_carving *job, double share, struct mz_stats *stats)
{
	uint64_t opened;

	if (!mz_braid(job, share, &opened))
		return false;
	stats->known[MZ_STAT_OPENED] = true;
	stats->value[MZ_STAT_OPENED] = (double)opened;
	return true;
}

bool
mz_recipe_check(const struct mz_recipe *recipe, struct mz_error *err)
{
	if ((uint64_t)recipe->width * recipe->height > MZ_MAX_CELLS)
		return mz_fail(err, MZ_USAGE,
		    "a maze of %lu by %lu cells is larger than " MZ_CELLS_LIMIT,
		    (unsigned long)recipe->width,
		    (unsigned long)recipe->height);
	return true;
}

bool
mz_generate(const struct mz_recipe *recipe, struct mz_maze *maze,
    bool *bypassed, struct mz_progress *progress, struct mz_error *err)
{
	struct mz_grid *grid = &maze->grid;
	struct mz_random random;
	const struct mz_carving job = { grid, recipe->width, recipe->height,
		recipe->width * recipe->height, &random, progress, err };

	*bypassed = false;
	if (!mz_recipe_check(recipe, err) ||
	    !mz_random_seed(&random, &maze->seed, err) ||
	    !mz_grid_init(
		grid, 2 * recipe->width + 1, 2 * recipe->height + 1, err))
		return false;
	open_cells(grid);
	if (!recipe->carver->carve(&job))
		return false;
	open_cells(grid);
	mz_grid_set(grid, (struct mz_pos){ 1, 0 });
	mz_grid_set(grid, (struct mz_pos){ grid->width - 2, grid->height - 1 });
	return mz_maze_usual_ends(maze, err) &&
	    (recipe->braid <= 0 || braid(&job, recipe->braid, &maze->stats)) &&
	    (recipe->pickups == 0 ||
		mz_scatter(maze, recipe->pickups, &random, err)) &&
	    (recipe->quest_stages == 0 ||
		mz_lay_quest(maze, recipe->quest_stages, &random, bypassed,
		    progress, err));
}
