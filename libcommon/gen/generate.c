#include "gen/generate.h"

#include "base/bounds.h"
#include "gen/carve/carving.h"
#include "gen/entrances.h"
#include "gen/graph/generate.h"
#include "gen/openings.h"
#include "gen/quest/quest.h"
#include "gen/symmetry.h"
#include "maze/counts.h"

const struct mz_preset mz_presets[] = {
	{ "easy", "6 by 6 cells", 6, 6 },
	{ "normal", "9 by 11 cells", 9, 11 },
	{ "hard", "16 by 20 cells", 16, 20 },
	{ 0 },
};

static void
open_cells(struct mz_grid *grid, const struct mz_recipe *recipe)
{
	if (recipe->shape != NULL) {
		mz_grid_add(grid, recipe->shape);
		return;
	}
	for (uint32_t y = 1; y < grid->height; y += 2)
		mz_open_cells_of_row(mz_grid_row(grid, y), recipe->width);
}

static bool
suits_grid(const struct mz_carver *carver, const struct mz_recipe *recipe)
{
	if (recipe->layout != NULL)
		return carver->carve_graph != NULL;
	return recipe->shape == NULL || carver->traits & MZ_FOLLOWS_MASK;
}

static bool
suits(const struct mz_carver *carver, const struct mz_recipe *recipe)
{
	if (recipe->symmetry != MZ_NO_SYMMETRY && carver->traits & MZ_ONE_PATH)
		return false;
	if (recipe->locking != MZ_NEVER_LOCK && carver->traits & MZ_CAVERN)
		return false;
	if (recipe->bias != NULL && !(carver->traits & MZ_WALKS))
		return false;
	return suits_grid(carver, recipe);
}

static void
put_shortcoming(struct mz_sink *message, const struct mz_recipe *recipe)
{
	if (!suits_grid(recipe->carver, recipe)) {
		mz_puts(message,
		    recipe->layout != NULL ? "carve " : "follow a mask");
		if (recipe->layout != NULL)
			mz_put_grid_kind(message, recipe->layout);
	} else if (recipe->bias != NULL) {
		mz_puts(message,
		    "take --bias or --straight, since it does not walk");
	} else if (recipe->locking != MZ_NEVER_LOCK) {
		mz_puts(message,
		    "hold a locked quest, since it has no corridors for doors");
	} else {
		mz_puts(message, "be symmetric");
	}
}

static bool
refuse_carver(const struct mz_recipe *recipe, struct mz_error *err)
{
	const char *prefix = ": use";

	mz_fail(err, MZ_USAGE, "the %s carver cannot ", recipe->carver->name);
	put_shortcoming(&err->message, recipe);
	for (const struct mz_carver *carver = mz_carvers; carver->name != NULL;
	     carver++) {
		if (suits(carver, recipe)) {
			mz_putf(&err->message, "%s %s", prefix, carver->name);
			prefix = ",";
		}
	}
	return false;
}

/* Returns the words for a part of the recipe that needs squares, or NULL. */
static const char *
needs_squares(const struct mz_recipe *recipe)
{
	if (recipe->rooms > 0)
		return "rooms need";
	if (recipe->quest_stages > 0)
		return "a quest needs";
	return recipe->symmetry != MZ_NO_SYMMETRY ? "--symmetry needs" : NULL;
}

bool
mz_recipe_can_lock(const struct mz_recipe *recipe)
{
	return recipe->symmetry == MZ_NO_SYMMETRY &&
	    !(recipe->carver->traits & MZ_CAVERN);
}

bool
mz_recipe_check(const struct mz_recipe *recipe, struct mz_error *err)
{
	if ((uint64_t)recipe->width * recipe->height > MZ_MAX_CELLS)
		return mz_fail(err, MZ_USAGE,
		    "a maze of %lu by %lu cells is larger than " MZ_CELLS_LIMIT,
		    (unsigned long)recipe->width,
		    (unsigned long)recipe->height);
	if (recipe->symmetry != MZ_NO_SYMMETRY &&
	    recipe->locking != MZ_NEVER_LOCK)
		return mz_fail(err, MZ_USAGE,
		    "--locked builds walls of its own, and does not go with "
		    "--symmetry");
	if (recipe->layout != NULL && needs_squares(recipe) != NULL) {
		mz_fail(err, MZ_USAGE,
		    "%s a plain square maze, and this one is on ",
		    needs_squares(recipe));
		mz_put_grid_kind(&err->message, recipe->layout);
		return false;
	}
	return suits(recipe->carver, recipe) || refuse_carver(recipe, err);
}

/* A cavern has no reason to reach the ends, so each is given a tunnel. */
static void
finish_cavern(const struct mz_maze *maze, struct mz_carving *job)
{
	for (size_t i = 0; i < mz_end_count(maze); i++) {
		const struct mz_pos end = mz_pos_of(mz_end_at(maze, i).node);

		mz_dig_into_cave(job,
		    (struct mz_pos){
			MZ_MIN(MZ_MAX(end.x, 1), 2 * job->width - 1),
			MZ_MIN(MZ_MAX(end.y, 1), 2 * job->height - 1) });
	}
	if (job->symmetry != MZ_NO_SYMMETRY)
		mz_make_cave_symmetric(job);
	job->cells = (uint32_t)mz_count_open_cells(job->grid);
}

static bool
carve(const struct mz_recipe *recipe, struct mz_maze *maze,
    struct mz_carving *job)
{
	struct mz_grid *grid = &maze->grid;

	if (!mz_grid_init(
		grid, 2 * recipe->width + 1, 2 * recipe->height + 1, job->err))
		return false;
	open_cells(grid, recipe);
	job->cells = recipe->shape != NULL ? (uint32_t)mz_grid_count(grid) :
					     job->width * job->height;
	if (!mz_plan_entrances(maze, recipe, job->err))
		return false;
	if (!recipe->carver->carve(job))
		return false;
	if (recipe->carver->traits & MZ_CAVERN) {
		finish_cavern(maze, job);
	} else {
		open_cells(grid, recipe);
		if (job->symmetry != MZ_NO_SYMMETRY && !mz_make_symmetric(job))
			return false;
	}
	mz_open_entrances(maze);
	return true;
}

static bool
generate_squares(const struct mz_recipe *recipe, struct mz_maze *maze,
    struct mz_random *random, struct mz_progress *progress,
    struct mz_error *err)
{
	struct mz_carving job = { .grid = &maze->grid,
		.width = recipe->width,
		.height = recipe->height,
		.random = random,
		.progress = progress,
		.err = err,
		.bias = recipe->bias,
		.symmetry = recipe->symmetry,
		.trace = recipe->trace };

	if (!carve(recipe, maze, &job))
		return false;
	if (recipe->rooms > 0 && !mz_open_rooms(&job, recipe->rooms))
		return false;
	maze->braided = recipe->braid > 0;
	if (maze->braided &&
	    !mz_braid(&job, recipe->braid, &maze->dead_ends_opened))
		return false;
	if (job.symmetry != MZ_NO_SYMMETRY &&
	    (recipe->rooms > 0 || maze->braided)) {
		mz_close_entrances(maze);
		mz_open_counterparts(&maze->grid, job.symmetry);
		mz_open_entrances(maze);
	}
	return mz_finish_entrances(maze, &recipe->ends, err);
}

static bool
scatter_pickups(const struct mz_recipe *recipe, struct mz_maze *maze,
    struct mz_random *random, struct mz_error *err)
{
	return recipe->pickups == 0 ||
	    mz_scatter_pickups(maze, recipe->pickups, random, err);
}

/* The pickups come last, so that none is walled up. */
static bool
furnish_locked(const struct mz_recipe *recipe, struct mz_maze *maze,
    struct mz_random *random, struct mz_progress *progress,
    struct mz_error *err)
{
	return mz_lay_locked_quest(
		   maze, recipe->quest_stages, random, progress, err) &&
	    scatter_pickups(recipe, maze, random, err);
}

/* The original's quest stays if it needs all of its doors. Otherwise the draws
 * begin again, and so give just the maze that MZ_ALWAYS_LOCK would. */
static bool
furnish_with_quest(const struct mz_recipe *recipe, struct mz_maze *maze,
    struct mz_random *random, bool *bypassed, struct mz_progress *progress,
    struct mz_error *err)
{
	struct mz_random trial = *random;

	if (!scatter_pickups(recipe, maze, &trial, err) ||
	    !mz_lay_quest(
		maze, recipe->quest_stages, &trial, bypassed, progress, err))
		return false;
	if (!*bypassed || recipe->locking == MZ_NEVER_LOCK)
		return true;
	mz_quest_free(&maze->quest);
	mz_node_set_free(&maze->pickups);
	return furnish_locked(recipe, maze, random, progress, err);
}

bool
mz_generate(const struct mz_recipe *recipe, struct mz_maze *maze,
    bool *bypassed, struct mz_progress *progress, struct mz_error *err)
{
	struct mz_random random;

	*bypassed = false;
	if (!mz_recipe_check(recipe, err))
		return false;
	if (!mz_seeder_seed(recipe->seeder, &random, &maze->seed, err))
		return false;
	if (!(recipe->layout != NULL ? mz_generate_graph : generate_squares)(
		recipe, maze, &random, progress, err))
		return false;
	mz_trace_step(recipe->trace);
	if (recipe->trace != NULL &&
	    !mz_sink_check(&recipe->trace->events, err))
		return false;
	if (recipe->quest_stages == 0)
		return scatter_pickups(recipe, maze, &random, err);
	if (recipe->locking == MZ_ALWAYS_LOCK)
		return furnish_locked(recipe, maze, &random, progress, err);
	return furnish_with_quest(
	    recipe, maze, &random, bypassed, progress, err);
}

static void
begin_streamed(struct mz_maze *maze, const struct mz_recipe *recipe)
{
	maze->streamed = true;
	maze->grid.width = 2 * recipe->width + 1;
	maze->grid.height = 2 * recipe->height + 1;
}

static bool
is_sure_to_be_open(const struct mz_maze *maze, struct mz_place place)
{
	if (place.kind == MZ_EXACT)
		return mz_is_cell(place.pos) || mz_is_entrance(maze, place.pos);
	return place.kind != MZ_FARTHEST;
}

bool
mz_recipe_streams(const struct mz_recipe *recipe)
{
	const struct mz_chosen_ends *ends = &recipe->ends;
	struct mz_maze outline = { 0 };

	if (recipe->carver->carve_rows == NULL || recipe->shape != NULL ||
	    recipe->layout != NULL)
		return false;
	if (recipe->symmetry != MZ_NO_SYMMETRY || recipe->bias != NULL ||
	    recipe->trace != NULL)
		return false;
	if (recipe->rooms > 0 || recipe->braid > 0 || recipe->pickups > 0 ||
	    recipe->quest_stages > 0)
		return false;
	begin_streamed(&outline, recipe);
	for (size_t i = 0; i < ends->goal_count; i++)
		if (!is_sure_to_be_open(&outline, ends->goals[i]))
			return false;
	return !ends->has_start || is_sure_to_be_open(&outline, ends->start);
}

struct stream {
	const struct mz_row_sink *sink;
	struct mz_list gates;
	size_t gates_opened;
};

static bool
pass_row(void *context, uint64_t *row, uint32_t y)
{
	struct stream *stream = context;

	while (stream->gates_opened < stream->gates.count) {
		const struct mz_pos gate =
		    mz_pos_of(stream->gates.items[stream->gates_opened]);

		if (gate.y != y)
			break;
		mz_bit_set(row, gate.x);
		stream->gates_opened++;
	}
	return stream->sink->take(stream->sink->context, row, y);
}

bool
mz_generate_rows(const struct mz_recipe *recipe, struct mz_maze *maze,
    const struct mz_row_sink *sink, struct mz_progress *progress,
    struct mz_error *err)
{
	struct mz_random random;
	struct stream stream = { .sink = sink };
	const struct mz_row_sink gated = { pass_row, &stream };
	const struct mz_carving job = { .width = recipe->width,
		.height = recipe->height,
		.random = &random,
		.progress = progress,
		.err = err };
	bool ok;

	begin_streamed(maze, recipe);
	if (!mz_seeder_seed(recipe->seeder, &random, &maze->seed, err))
		return false;
	if (!mz_plan_entrances(maze, recipe, err))
		return false;
	if (!mz_finish_entrances(maze, &recipe->ends, err))
		return false;
	ok = mz_list_entrances(maze, &stream.gates, err) &&
	    recipe->carver->carve_rows(&job, &gated);
	mz_free(stream.gates.items);
	return ok;
}
