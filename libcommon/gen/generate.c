/* The steps from a recipe to a maze: whole, or streamed a row at a time. */
#include "gen/carve/carving.h"
#include "gen/quest/quest.h"
#include "stats/measure.h"

/* A level that comes once in a hundred mazes is all but sure to be met. */
#define MOST_TRIES 2000U

const struct mz_preset mz_presets[] = {
	{ "easy", "6 by 6 cells", 6, 6 },
	{ "normal", "9 by 11 cells", 9, 11 },
	{ "hard", "16 by 20 cells", 16, 20 },
	{ 0 },
};

static struct mz_carving
carving_of(const struct mz_making *making)
{
	const struct mz_recipe *recipe = making->recipe;

	return (struct mz_carving){ &making->maze->grid, recipe->width,
		recipe->height, recipe->width * recipe->height, making->random,
		making->progress, making->err, recipe->bias, recipe->symmetry,
		recipe->trace };
}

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
carve(const struct mz_making *making, struct mz_carving *job)
{
	const struct mz_recipe *recipe = making->recipe;

	if (!mz_grid_init(
		job->grid, 2 * job->width + 1, 2 * job->height + 1, job->err))
		return false;
	open_cells(job->grid, recipe);
	if (recipe->shape != NULL)
		job->cells = (uint32_t)mz_grid_count(job->grid);
	if (!mz_plan_entrances(making) || !recipe->carver->carve(job))
		return false;
	if (recipe->carver->traits & MZ_CAVERN) {
		mz_finish_cave(job, making->maze);
		return true;
	}
	open_cells(job->grid, recipe);
	return job->symmetry == MZ_NO_SYMMETRY || mz_make_symmetric(job);
}

static bool
generate_squares(const struct mz_making *making)
{
	const struct mz_recipe *recipe = making->recipe;
	struct mz_maze *maze = making->maze;
	struct mz_carving job = carving_of(making);

	if (!carve(making, &job))
		return false;
	mz_set_entrances(maze, true);
	if (!mz_design(making, NULL) || !mz_open_rooms(making))
		return false;
	if (maze->braided &&
	    !mz_braid(&job, recipe->braid, &maze->dead_ends_opened))
		return false;
	if (job.symmetry != MZ_NO_SYMMETRY &&
	    (recipe->rooms > 0 || maze->braided)) {
		mz_set_entrances(maze, false);
		mz_open_counterparts(&maze->grid, job.symmetry);
		mz_set_entrances(maze, true);
	}
	return mz_finish_entrances(making);
}

static bool
scatter_pickups(const struct mz_making *making, struct mz_random *random)
{
	const uint64_t wanted = making->recipe->pickups;

	return wanted == 0 ||
	    mz_scatter_pickups(making->maze, wanted, random, making->err);
}

/* The quest that py_maze would make is kept if it needs all of its doors. It is
 * made with a copy of the generator, so that a locked quest that replaces it is
 * the same as with MZ_ALWAYS_LOCK. The pickups follow a locked quest, so that
 * none is walled up. */
static bool
add_quest(const struct mz_making *making, bool *bypassed)
{
	const struct mz_recipe *recipe = making->recipe;
	struct mz_maze *maze = making->maze;

	if (recipe->locking != MZ_ALWAYS_LOCK && recipe->layout == NULL) {
		struct mz_random trial = *making->random;

		if (!scatter_pickups(making, &trial) ||
		    !mz_lay_quest(maze, recipe->quest_stages, &trial, bypassed,
			making->progress, making->err))
			return false;
		if (!*bypassed || recipe->locking == MZ_NEVER_LOCK)
			return true;
		mz_quest_free(&maze->quest);
		mz_node_set_free(&maze->pickups);
	}
	return mz_lay_locked_quest(making) &&
	    scatter_pickups(making, making->random);
}

static bool
generate_once(const struct mz_making *making, bool *bypassed)
{
	const struct mz_recipe *recipe = making->recipe;

	making->maze->braided = recipe->braid > 0;
	if (!(recipe->layout != NULL ? mz_generate_graph(making) :
				       generate_squares(making)))
		return false;
	mz_trace_step(recipe->trace);
	if (recipe->trace != NULL &&
	    !mz_sink_check(&recipe->trace->events, making->err))
		return false;
	if (recipe->quest_stages > 0)
		return add_quest(making, bypassed);
	return scatter_pickups(making, making->random);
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
	const struct mz_making making = { recipe, maze, &random, progress,
		err };
	struct mz_stats stats;

	*bypassed = false;
	if (!mz_recipe_check(recipe, err) ||
	    !mz_seeder_seed(recipe->seeder, &random, &maze->seed, err) ||
	    !note_outline(&maze->notes, recipe->outline, err))
		return false;
	if (recipe->level == 0)
		return generate_once(&making, bypassed);
	for (unsigned tries = 0; tries < MOST_TRIES; tries++) {
		if (!generate_once(&making, bypassed) ||
		    !mz_measure(maze, MZ_WITH_LEVEL, &stats, progress, err))
			return false;
		if (stats.value[MZ_STAT_LEVEL] == recipe->level)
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
	struct mz_list ends; /* those that are entrances, in reading order */
	size_t opened;
};

static bool
open_entrances_in_row(void *context, uint64_t *row, uint32_t y)
{
	struct stream *stream = context;
	const struct mz_list *ends = &stream->ends;

	while (stream->opened < ends->count &&
	    mz_pos_of(ends->items[stream->opened]).y == y)
		mz_bit_set(row, mz_pos_of(ends->items[stream->opened++]).x);
	return stream->sink->take(stream->sink->context, row, y);
}

bool
mz_generate_rows(const struct mz_recipe *recipe, struct mz_maze *maze,
    const struct mz_row_sink *sink, struct mz_progress *progress,
    struct mz_error *err)
{
	struct mz_random random;
	const struct mz_making making = { recipe, maze, &random, progress,
		err };
	const struct mz_carving job = carving_of(&making);
	struct stream stream = { .sink = sink };
	const struct mz_row_sink opener = { open_entrances_in_row, &stream };
	bool ok;

	begin_streamed(maze, recipe);
	ok = mz_seeder_seed(recipe->seeder, &random, &maze->seed, err) &&
	    mz_plan_entrances(&making) && mz_finish_entrances(&making);
	for (size_t i = 0; ok && i < mz_end_count(maze); i++)
		if (mz_is_entrance(maze, mz_pos_of(mz_end_at(maze, i).node)))
			ok = mz_list_push(
			    &stream.ends, mz_end_at(maze, i).node, err);
	mz_list_sort(&stream.ends);
	ok = ok && recipe->carver->carve_rows(&job, &opener);
	mz_free(stream.ends.items);
	return ok;
}
