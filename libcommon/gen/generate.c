#include "gen/generate.h"

#include "base/bounds.h"
#include "gen/braid.h"
#include "gen/gates.h"
#include "gen/pickups.h"
#include "gen/quest.h"
#include "gen/rooms.h"

const struct mz_preset mz_presets[] = {
	{ "easy", "6 by 6 cells", 6, 6 },
	{ "normal", "9 by 11 cells", 9, 11 },
	{ "hard", "16 by 20 cells", 16, 20 },
	{ 0 },
};

static void
open_cells(struct mz_grid *grid, const struct mz_recipe *recipe)
{
	for (size_t i = 0; recipe->shape != NULL && i < grid->cap; i++)
		grid->words[i] |= recipe->shape->words[i];
	for (uint32_t y = 1; recipe->shape == NULL && y < grid->height; y += 2)
		mz_open_cells_of_row(mz_grid_row(grid, y), recipe->width);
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

static bool
refuse_carver(const struct mz_carver *carver, struct mz_error *err)
{
	const char *before = ": use";

	mz_fail(
	    err, MZ_USAGE, "the %s carver cannot follow a mask", carver->name);
	for (carver = mz_carvers; carver->name != NULL; carver++) {
		if (carver->follows_mask) {
			mz_putf(&err->message, "%s %s", before, carver->name);
			before = ",";
		}
	}
	return false;
}

bool
mz_recipe_check(const struct mz_recipe *recipe, struct mz_error *err)
{
	if ((uint64_t)recipe->width * recipe->height > MZ_MAX_CELLS)
		return mz_fail(err, MZ_USAGE,
		    "a maze of %lu by %lu cells is larger than " MZ_CELLS_LIMIT,
		    (unsigned long)recipe->width,
		    (unsigned long)recipe->height);
	return recipe->shape == NULL || recipe->carver->follows_mask ||
	    refuse_carver(recipe->carver, err);
}

static struct mz_grid
outline_of(const struct mz_recipe *recipe)
{
	return (struct mz_grid){ .width = 2 * recipe->width + 1,
		.height = 2 * recipe->height + 1 };
}

/* Refuses an end outside the maze before any time goes into carving it. */
static bool
plan(const struct mz_recipe *recipe, struct mz_maze *maze, struct mz_error *err)
{
	const struct mz_grid outline = outline_of(recipe);

	if (!mz_plan_gates(maze, &recipe->ends, err) ||
	    !mz_check_end(&outline, "--start", maze->start, MZ_USAGE, err))
		return false;
	for (size_t i = 0; i < maze->goals.count; i++)
		if (!mz_check_end(&outline, "--goal", mz_maze_goal(maze, i),
			MZ_USAGE, err))
			return false;
	return true;
}

bool
mz_generate(const struct mz_recipe *recipe, struct mz_maze *maze,
    bool *bypassed, struct mz_progress *progress, struct mz_error *err)
{
	struct mz_grid *grid = &maze->grid;
	struct mz_random random;
	struct mz_carving job = { grid, recipe->width, recipe->height, 0,
		&random, progress, err };

	*bypassed = false;
	if (!mz_recipe_check(recipe, err) ||
	    !mz_random_seed(&random, &maze->seed, err) ||
	    !mz_grid_init(
		grid, 2 * recipe->width + 1, 2 * recipe->height + 1, err))
		return false;
	open_cells(grid, recipe);
	job.cells = recipe->shape != NULL ? (uint32_t)mz_grid_count(grid) :
					    job.width * job.height;
	if (!plan(recipe, maze, err) || !recipe->carver->carve(&job))
		return false;
	open_cells(grid, recipe);
	mz_open_gates(maze);
	return (recipe->rooms == 0 || mz_open_rooms(&job, recipe->rooms)) &&
	    (recipe->braid <= 0 || braid(&job, recipe->braid, &maze->stats)) &&
	    mz_settle_gates(maze, &recipe->ends, err) &&
	    (recipe->pickups == 0 ||
		mz_scatter(maze, recipe->pickups, &random, err)) &&
	    (recipe->quest_stages == 0 ||
		mz_lay_quest(maze, recipe->quest_stages, &random, bypassed,
		    progress, err));
}

/* Whether the place is sure to be open, whatever is carved. */
static bool
is_foreseen(const struct mz_grid *outline, struct mz_place place)
{
	return place.kind != MZ_FARTHEST &&
	    (place.kind != MZ_EXACT || mz_is_cell(place.pos) ||
		mz_is_gate(outline, place.pos));
}

bool
mz_recipe_streams(const struct mz_recipe *recipe)
{
	const struct mz_grid outline = outline_of(recipe);
	bool streams = recipe->carver->carve_rows != NULL &&
	    recipe->shape == NULL && recipe->rooms == 0 && recipe->braid <= 0 &&
	    recipe->pickups == 0 && recipe->quest_stages == 0 &&
	    (!recipe->ends.has_start ||
		is_foreseen(&outline, recipe->ends.start));

	for (size_t i = 0; i < recipe->ends.goal_count; i++)
		streams =
		    streams && is_foreseen(&outline, recipe->ends.goals[i]);
	return streams;
}

struct stream {
	const struct mz_maze *maze;
	const struct mz_row_sink *sink;
};

static bool
pass_row(void *context, uint64_t *row, uint32_t y)
{
	const struct stream *stream = context;

	mz_open_gates_in_row(stream->maze, row, y);
	return stream->sink->take(stream->sink->context, row, y);
}

bool
mz_generate_rows(const struct mz_recipe *recipe, struct mz_maze *maze,
    const struct mz_row_sink *sink, struct mz_progress *progress,
    struct mz_error *err)
{
	struct mz_random random;
	struct stream stream = { maze, sink };
	const struct mz_row_sink gated = { pass_row, &stream };
	const struct mz_carving job = { NULL, recipe->width, recipe->height, 0,
		&random, progress, err };

	maze->grid = outline_of(recipe);
	return mz_random_seed(&random, &maze->seed, err) &&
	    plan(recipe, maze, err) &&
	    mz_settle_gates(maze, &recipe->ends, err) &&
	    recipe->carver->carve_rows(&job, &gated);
}
