/* The steps from a recipe to a maze: whole, or streamed a row at a time. */
#include "gen/generate.h"

#include "gen/carve/carving.h"
#include "gen/entrances.h"
#include "gen/graph/generate.h"
#include "gen/quest/quest.h"
#include "gen/rework.h"
#include "gen/symmetry.h"
#include "stats/measure.h"

/* A level that comes once in a hundred mazes is all but sure to be met. */
#define MOST_TRIES 2000U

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
		mz_finish_cave(job, maze);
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

	if (!carve(recipe, maze, &job) ||
	    !mz_design(maze, recipe, NULL, random, err))
		return false;
	if (!mz_open_rooms(maze, recipe, random, err))
		return false;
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
add_locked_quest(const struct mz_recipe *recipe, struct mz_maze *maze,
    struct mz_random *random, struct mz_progress *progress,
    struct mz_error *err)
{
	return mz_lay_locked_quest(maze, recipe, random, progress, err) &&
	    scatter_pickups(recipe, maze, random, err);
}

/* The quest that py_maze would make is kept if it needs all of its doors. It is
 * made with a copy of the generator, so that a locked quest that replaces it is
 * the same as with MZ_ALWAYS_LOCK. */
static bool
add_quest(const struct mz_recipe *recipe, struct mz_maze *maze,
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
	return add_locked_quest(recipe, maze, random, progress, err);
}

static bool
generate_once(const struct mz_recipe *recipe, struct mz_maze *maze,
    struct mz_random *random, bool *bypassed, struct mz_progress *progress,
    struct mz_error *err)
{
	maze->braided = recipe->braid > 0;
	if (!(recipe->layout != NULL ? mz_generate_graph : generate_squares)(
		recipe, maze, random, progress, err))
		return false;
	mz_trace_step(recipe->trace);
	if (recipe->trace != NULL &&
	    !mz_sink_check(&recipe->trace->events, err))
		return false;
	if (recipe->quest_stages == 0)
		return scatter_pickups(recipe, maze, random, err);
	if (recipe->locking == MZ_ALWAYS_LOCK || recipe->layout != NULL)
		return add_locked_quest(recipe, maze, random, progress, err);
	return add_quest(recipe, maze, random, bypassed, progress, err);
}

/* Leaves only the seed and the notes. */
static void
start_again(const struct mz_recipe *recipe, struct mz_maze *maze)
{
	const struct mz_maze kept = { .seed = maze->seed,
		.notes = maze->notes };

	maze->seed = (struct mz_seed){ 0 };
	maze->notes = (struct mz_notes){ 0 };
	mz_maze_free(maze);
	*maze = kept;
	if (recipe->trace != NULL)
		mz_trace_clear(recipe->trace);
}

/* The user's own note of that name comes first. */
static bool
note_outline(
    struct mz_notes *notes, struct mz_text outline, struct mz_error *err)
{
	const struct mz_note note = { MZ_NOTE_TEXT, mz_text_of(MZ_OUTLINE_NOTE),
		outline };

	return outline.len == 0 ||
	    mz_notes_find(notes, note.key) < notes->count ||
	    mz_notes_add(notes, note, err);
}

bool
mz_generate(const struct mz_recipe *recipe, struct mz_maze *maze,
    bool *bypassed, struct mz_progress *progress, struct mz_error *err)
{
	struct mz_random random;
	struct mz_stats stats;

	*bypassed = false;
	if (!mz_recipe_check(recipe, err) ||
	    !mz_seeder_seed(recipe->seeder, &random, &maze->seed, err))
		return false;
	if (!note_outline(&maze->notes, recipe->outline, err))
		return false;
	for (unsigned tries = 0; tries < MOST_TRIES; tries++) {
		if (!generate_once(
			recipe, maze, &random, bypassed, progress, err) ||
		    (recipe->level > 0 &&
			!mz_measure(
			    maze, MZ_WITH_LEVEL, &stats, progress, err)))
			return false;
		if (recipe->level == 0 ||
		    stats.value[MZ_STAT_LEVEL] == recipe->level)
			return true;
		start_again(recipe, maze);
	}
	return mz_fail(err, MZ_NO_MATCH, "level %u is too rare at this size",
	    recipe->level);
}

static void
begin_streamed(struct mz_maze *maze, const struct mz_recipe *recipe)
{
	maze->streamed = true;
	maze->grid.width = 2 * recipe->width + 1;
	maze->grid.height = 2 * recipe->height + 1;
}

/* Whether an end is known to be open before any wall is carved. */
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
	struct mz_maze maze = { 0 };

	if (recipe->carver->carve_rows == NULL || recipe->shape != NULL ||
	    recipe->layout != NULL)
		return false;
	if (recipe->symmetry != MZ_NO_SYMMETRY || recipe->bias != NULL ||
	    recipe->trace != NULL || recipe->hardening > 0 ||
	    recipe->picture != NULL || recipe->level > 0)
		return false;
	if (recipe->rooms > 0 || recipe->braid > 0 || recipe->pickups > 0 ||
	    recipe->quest_stages > 0)
		return false;
	begin_streamed(&maze, recipe);
	for (size_t i = 0; i < ends->goal_count; i++)
		if (!is_sure_to_be_open(&maze, ends->goals[i]))
			return false;
	return !ends->has_start || is_sure_to_be_open(&maze, ends->start);
}

/* This sits between the carver and the caller's sink. */
struct stream {
	const struct mz_row_sink *sink;
	struct mz_list entrances;
	size_t opened;
};

static bool
open_entrances_in_row(void *context, uint64_t *row, uint32_t y)
{
	struct stream *stream = context;

	while (stream->opened < stream->entrances.count) {
		const struct mz_pos entrance =
		    mz_pos_of(stream->entrances.items[stream->opened]);

		if (entrance.y != y)
			break;
		mz_bit_set(row, entrance.x);
		stream->opened++;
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
	const struct mz_row_sink with_entrances = { open_entrances_in_row,
		&stream };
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
	ok = mz_list_entrances(maze, &stream.entrances, err) &&
	    recipe->carver->carve_rows(&job, &with_entrances);
	mz_free(stream.entrances.items);
	return ok;
}
