/* py_maze's own reading passes over notes and routes, as the original's does.
 * So the file is read once more, as the filters read it. */
#include "rewrite.h"

#include "cli/input.h"
#include "cli/input_set.h"
#include "import/read.h"
#include "solve/shortest.h"

static bool
keeps_quest(const struct py_maze_args *args)
{
	return args->saver == &mz_savers[MZ_SAVE_JSON] &&
	    cli_stages_needed(&args->game) > 0;
}

/* A shortest route can be found again, and any other walk cannot. */
static bool
has_own_walk(const struct mz_maze *maze, struct mz_error *err)
{
	struct mz_route shortest = { 0 };
	bool is_own = maze->route.unfinished;

	if (maze->route.known && !is_own &&
	    mz_solve(maze, &shortest, NULL, err))
		is_own = maze->route.steps > shortest.steps;
	mz_route_free(&shortest);
	return is_own;
}

/* Returns the words for what would be lost, or NULL. */
static const char *
find_loss(struct mz_source *source, const struct py_maze_args *args)
{
	struct mz_read_options options = args->reading.options;
	struct mz_reader reader = { .source = source, .options = &options };
	struct mz_maze maze = { 0 };
	const char *loss = NULL;

	options.single = false;
	if (!mz_read(&reader, &maze) || !mz_read_was_lossless(&reader))
		loss = "all that a save cannot hold";
	else if (maze.quest.present && !keeps_quest(args))
		loss = "its quest";
	else if (maze.notes.count > 0)
		loss = "its notes";
	else if (has_own_walk(&maze, source->err))
		loss = "its route";
	else if (args->saver != &mz_savers[MZ_SAVE_JSON] &&
	    !mz_maze_shows_ends(&maze) && mz_has_blank_edge(&maze.grid))
		loss = "its blank edge";
	if (source->err->status == MZ_REFUSED)
		mz_error_clear(source->err);
	mz_maze_free(&maze);
	return loss;
}

static bool
saves_over_input(struct cli_run *run, const struct py_maze_args *args)
{
	struct cli_input_set inputs = { 0 };
	const bool is_same = !cli_is_standard(args->save) &&
	    cli_input_set_add(&inputs, args->load, &run->err) &&
	    cli_input_set_find(&inputs, args->save) != NULL;

	mz_free(inputs.items);
	return is_same;
}

bool
check_rewrite(struct cli_run *run, const struct py_maze_args *args)
{
	struct cli_input input;
	const char *loss;

	if (!saves_over_input(run, args))
		return run->err.status == MZ_OK;
	if (!cli_input_open(&input, run, args->save))
		return false;
	loss = find_loss(&input.source, args);
	if (!cli_input_close(&input))
		return false;
	return loss == NULL ||
	    mz_fail(&run->err, MZ_USAGE,
		"saving over %s would lose %s: write to another file",
		args->save, loss);
}
