/* py_maze is the original's single command. It takes the same steps as a
 * pipeline of the other commands, in the original's order: load or generate,
 * solve, measure, save, animate, print, and offer a game. */
#include <stdio.h>
#include <unistd.h>

#include "cli/animate.h"
#include "cli/play.h"
#include "cli/steps.h"
#include "game/screen/plain.h"
#include "game/screen/words.h"
#include "import/read.h"
#include "options.h"
#include "render/render.h"
#include "stats/reports.h"

struct job {
	struct cli_run *run;
	const struct py_maze_args *args;
	unsigned stages; /* of the quest that the mode needs, or 0 */
	bool solves, as_json;
	bool prints_save; /* standard output gets a save, and no picture */
	bool is_verbose;  /* messages go with the picture */
	bool offers_game;
	struct mz_maze maze;
	bool added_quest; /* to a maze that was loaded */
};

/* Keeping --save from destroying part of the file that --load read. */

static bool
text_loses_edge(const struct mz_maze *maze)
{
	return !mz_maze_shows_ends(maze) && mz_has_blank_edge(&maze->grid);
}

/* Whether the maze's stored route is not a shortest one, and so could not be
 * found again by solving it. */
static bool
has_custom_route(const struct mz_maze *maze, struct mz_error *err)
{
	struct mz_route shortest = { 0 };
	bool is_own = maze->route.unfinished;

	if (maze->route.known && !is_own &&
	    mz_solve(maze, &shortest, NULL, err))
		is_own = maze->route.steps > shortest.steps;
	mz_route_free(&shortest);
	return is_own;
}

/* Returns a phrase for what saving would lose, or NULL. py_maze's own reading
 * skips notes and routes, as the original's does, so this reads the file again
 * in the way that the filters do. */
static const char *
find_loss(const struct job *job, struct mz_source *source)
{
	struct mz_read_options options = job->args->reading.options;
	struct mz_reader reader = { .source = source, .options = &options };
	struct mz_maze maze = { 0 };
	const char *loss = NULL;

	options.as_original = false;
	if (!mz_read(&reader, &maze) || !mz_read_was_lossless(&reader))
		loss = "all that a save cannot hold";
	else if (maze.quest.present && !(job->as_json && job->stages > 0))
		loss = "its quest";
	else if (maze.rooms.ends.count > 0)
		loss = "its rooms";
	else if (maze.notes.count > 0 || maze.reveals_picture)
		loss = "its notes";
	else if (has_custom_route(&maze, source->err))
		loss = "its route";
	else if (!job->as_json && text_loses_edge(&maze))
		loss = "its blank edge";
	if (source->err->status == MZ_REFUSED)
		mz_error_clear(source->err);
	mz_maze_free(&maze);
	return loss;
}

/* Refuses to save over the loaded file if that holds anything which the save
 * would drop, and which could not be computed again. */
static bool
check_rewrite(const struct job *job)
{
	struct cli_run *run = job->run;
	const char *path = job->args->save, *loss;
	struct cli_input_set inputs = { 0 };
	const bool is_same = !cli_is_standard(path) &&
	    cli_input_set_add(&inputs, job->args->load, &run->err) &&
	    cli_input_set_find(&inputs, path) != NULL;
	struct cli_input input;

	mz_free(inputs.items);
	if (!is_same || !cli_input_open(&input, run, path))
		return run->err.status == MZ_OK;
	loss = find_loss(job, &input.source);
	if (cli_input_close(&input) && loss != NULL)
		mz_fail(&run->err, MZ_USAGE,
		    "saving over %s would lose %s: write to another file", path,
		    loss);
	return run->err.status == MZ_OK;
}

/* The original's game, and fitting a new maze to the terminal for it. */

static void
fit_side(uint64_t *cells, uint64_t space, const char *option, const char *unit)
{
	const unsigned long long asked = MZ_MIN(*cells, UINT64_MAX / 2);
	const unsigned long long fits = space > 0 ? (space - 1) / 2 : 0;
	char outcome[40] = "the maze will not fit on screen";

	if (asked <= fits)
		return;
	if (fits >= 2) {
		snprintf(outcome, sizeof outcome, "using %llu", fits);
		*cells = fits;
	}
	cli_print_message(NULL,
	    "warning: %s %llu needs %llu %s but only %llu are available; %s",
	    option, asked, asked * 2 + 1, unit, (unsigned long long)space,
	    outcome);
}

/* Cuts a size down to what the terminal can show in a game, with a warning. It
 * does nothing if standard output is no terminal. */
static bool
fit_terminal(const struct job *job, struct cli_size *size)
{
	const struct py_maze_args *args = job->args;
	uint32_t columns, rows;
	uint64_t around;

	if (!job->run->on_terminal ||
	    !term_size(STDOUT_FILENO, &columns, &rows))
		return true;
	if (!mz_rows_around_maze(args->game.mode, args->generation.pickups,
		job->stages, columns, &around, &job->run->err))
		return false;
	fit_side(&size->width, columns, "--width", "columns");
	fit_side(
	    &size->height, rows - MZ_MIN(rows, around), "--height", "rows");
	return true;
}

static void
play(const struct job *job, struct mz_loop *loop)
{
	const struct mz_rules rules = cli_rules(&job->args->game);
	const struct mz_seed *seed = &job->args->generation.seed;
	struct mz_game game;
	struct mz_plain_ui ui = { .game = &game };
	const struct mz_scene scene = mz_plain_scene(&ui);

	if (!mz_maze_need_ends(&job->maze, loop->err))
		return;
	if (cli_new_game(&game, &job->maze, &rules, seed, loop->err) &&
	    mz_loop_play(loop, &scene))
		mz_loop_end(loop, &scene);
	mz_game_free(&game);
}

/* Asks whether to play the maze, and plays it if the answer is yes. */
static void
offer_game(const struct job *job)
{
	struct cli_run *run = job->run;
	const bool at_terminal = run->on_terminal || isatty(STDIN_FILENO);
	struct mz_loop loop;
	int answer;

	cli_start_loop(&loop, run, &job->args->look, STDIN_FILENO);
	answer = mz_input_ask(
	    &loop.input, run->out, "Would you like to play this maze? (y/n): ");

	/* The answer is echoed, unless it would begin an escape sequence. */
	if (answer >= 0 && answer < 128 && !(answer == '\033' && at_terminal))
		mz_putc(run->out, (char)answer);
	mz_putc(run->out, '\n');
	if (answer == 'y')
		play(job, &loop);
	else
		mz_puts(run->out, "Goodbye!\n");
	mz_loop_stop(&loop);
}

/* The steps of a run. */

static void
announce(const struct job *job, const char *line)
{
	if (job->is_verbose) {
		mz_puts(job->run->out, line);
		mz_sink_flush(job->run->out);
	}
}

static bool
load(struct job *job)
{
	struct cli_run *run = job->run;
	const struct py_maze_args *args = job->args;
	struct mz_maze *maze = &job->maze;
	const bool needs_ends = job->solves || args->save != NULL ||
	    job->as_json || job->stages > 0;

	announce(job, "Loading maze...\n");
	if (!cli_load(
		run, &args->reading, args->load, needs_ends, maze, NULL) ||
	    !check_rewrite(job))
		return false;
	if (maze->quest.present && job->stages == 0 && args->save != NULL)
		cli_hint(run, "the quest is not saved without --mode quest");
	job->added_quest = job->stages > 0 && !maze->quest.present;
	return cli_fit_to_mode(run, &args->game, &args->generation.seed, maze);
}

static bool
generate(struct job *job)
{
	struct cli_run *run = job->run;
	const struct cli_generation *asked = &job->args->generation;
	struct mz_maze *maze = &job->maze;
	struct cli_size size = cli_size_asked(asked);
	struct mz_recipe recipe;
	bool bypassed;

	if (!fit_terminal(job, &size) ||
	    !cli_recipe(&recipe, asked, size, &run->err))
		return false;
	recipe.ends = job->args->reading.ends;
	recipe.quest_stages = job->stages;
	if (!mz_recipe_check(&recipe, &run->err))
		return false;
	announce(job, "Generating maze...\n");
	if (!cli_seed_or_random(&maze->seed, &asked->seed, &run->err) ||
	    !mz_generate(&recipe, maze, &bypassed, run->progress, &run->err))
		return false;
	cli_warn_of_start(run, maze, &recipe.ends, NULL, 1);
	cli_quest_hints(run, maze, recipe.quest_stages, bypassed);
	return true;
}

static bool
write_as_original(
    const struct job *job, struct mz_sink *out, struct mz_progress *progress)
{
	const struct mz_save_options saving = { .out = out,
		.original = true,
		.terminal = isatty(out->fd),
		.progress = progress };

	return mz_save(job->args->saver, &saving, &job->maze, &job->run->err);
}

static bool
save(const struct job *job)
{
	struct cli_run *run = job->run;
	const struct mz_maze *maze = &job->maze;
	struct cli_output file;
	bool written;

	if (!job->as_json && maze->quest.present)
		cli_hint(
		    run, "a text save drops the quest; --format json keeps it");
	if (!job->as_json && text_loses_edge(maze))
		cli_hint(run,
		    "a text save loses a blank edge; --format json keeps it");
	if (cli_is_standard(job->args->save))
		return true;
	if (!cli_output_open(&file, job->args->save, &run->err))
		return false;
	written = write_as_original(job, &file.sink, run->progress);
	return cli_output_close(&file, written, &run->err);
}

/* The user's text is escaped if a terminal will show it, or it is not UTF-8. */
static void
put_line(struct cli_run *run, const char *label, struct mz_text text)
{
	mz_puts(run->out, label);
	if (run->on_terminal || !mz_text_is_utf8(text))
		mz_put_escaped(run->out, text);
	else
		mz_put_text(run->out, text);
	mz_putc(run->out, '\n');
}

/* The picture would spoil a game in fog, so it is hidden there unless the route
 * was asked for. */
static bool
print_picture(const struct job *job)
{
	struct cli_run *run = job->run;
	const struct mz_render_options options = { .as_original = true };
	const struct mz_drawing drawing = { .maze = &job->maze };
	struct mz_render render = { .out = run->out,
		.options = &options,
		.look = cli_look_for(&job->args->look, STDOUT_FILENO),
		.progress = cli_begin_output(run),
		.err = &run->err };

	if (job->is_verbose)
		mz_putc(run->out, '\n');
	if (job->args->game.mode->hides_maze && job->offers_game &&
	    run->on_terminal && !job->solves)
		mz_puts(run->out, "The maze is hidden in fog.\n");
	else if (!mz_render_text(&render, &drawing))
		return false;
	if (job->maze.has_stats)
		mz_put_stat_lines(run->out, &job->maze.stats);
	return true;
}

static bool
print(const struct job *job)
{
	struct cli_run *run = job->run;
	const struct py_maze_args *args = job->args;
	const struct mz_seed *seed = &job->maze.seed;
	const struct mz_seed *content =
	    cli_content_seed(&args->generation.seed, &job->maze);

	if (job->prints_save)
		return write_as_original(job, run->out, cli_begin_output(run));
	if (!print_picture(job))
		return false;
	if (!job->is_verbose)
		return true;
	if (seed->kind != MZ_SEED_NONE)
		put_line(run, "seed: ", mz_text_in(&seed->spelling));
	if (job->added_quest && !mz_seed_equals(content, seed))
		put_line(run, "content seed: ", mz_text_in(&content->spelling));
	if (args->save != NULL)
		put_line(run, "saved: ", mz_text_of(args->save));
	mz_putc(run->out, '\n');
	return true;
}

static bool
take_steps(struct job *job)
{
	struct cli_run *run = job->run;
	const struct py_maze_args *args = job->args;
	struct mz_maze *maze = &job->maze;

	if (!(args->load != NULL ? load(job) : generate(job)))
		return false;
	if (job->solves && !cli_solve(run, maze))
		return false;
	if (args->stats && !cli_measure(run, MZ_AS_ORIGINAL, maze))
		return false;
	if (args->save != NULL && !save(job))
		return false;
	if (args->animate && run->on_terminal &&
	    !cli_animate_as_original(run, &args->look, maze))
		return false;
	if (!print(job))
		return false;
	return !job->solves || maze->route.known ||
	    mz_fail(&run->deferred_error, MZ_NO_WAY, CLI_NO_WAY);
}

static void
run_py_maze(struct cli_run *run, const struct py_maze_args *args)
{
	struct job job = { run, args,
		.stages = cli_stages_needed(&args->game) };

	job.solves = args->solve || args->animate;
	job.as_json = args->saver == &mz_savers[MZ_SAVE_JSON];
	job.prints_save =
	    job.as_json || (args->save != NULL && cli_is_standard(args->save));
	job.is_verbose = !args->quiet && !job.prints_save;
	job.offers_game = job.is_verbose &&
	    (args->load == NULL || !cli_is_standard(args->load));
	if (take_steps(&job) && job.offers_game)
		offer_game(&job);
	mz_maze_free(&job.maze);
}

int
main(int argc, char *argv[])
{
	struct py_maze_args args;
	struct cli_run run;

	if (cli_begin(&run, &py_maze_command, argc, argv, &args))
		run_py_maze(&run, &args);
	return cli_finish(&run);
}
