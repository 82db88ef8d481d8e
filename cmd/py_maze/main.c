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
#include "tui/host.h"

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
find_loss(struct mz_source *source, const struct py_maze_args *args)
{
	struct mz_read_options options = args->reading.options;
	struct mz_reader reader = { .source = source, .options = &options };
	struct mz_maze maze = { 0 };
	const bool as_json = args->saver == &mz_savers[MZ_SAVE_JSON];
	const char *loss = NULL;

	options.as_original = false;
	if (!mz_read(&reader, &maze) || !mz_read_was_lossless(&reader))
		loss = "all that a save cannot hold";
	else if (maze.quest.present &&
	    !(as_json && cli_stages_needed(&args->game) > 0))
		loss = "its quest";
	else if (maze.rooms.ends.count > 0)
		loss = "its rooms";
	else if (maze.notes.count > 0 || maze.reveals_picture)
		loss = "its notes";
	else if (has_custom_route(&maze, source->err))
		loss = "its route";
	else if (!as_json && text_loses_edge(&maze))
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

/* Refuses to save over the loaded file if that holds anything which the save
 * would drop, and which could not be computed again. */
static bool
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

/* The original's game, and fitting a new maze to the terminal for it. */

static void
fit_side(uint64_t *cells, uint64_t space, const char *option, const char *unit)
{
	const uint64_t asked = MZ_MIN(*cells, UINT64_MAX / 2);
	const uint64_t fits = space > 0 ? (space - 1) / 2 : 0;
	char outcome[40] = "the maze will not fit on screen";

	if (asked <= fits)
		return;
	if (fits >= 2) {
		snprintf(outcome, sizeof outcome, "using %llu",
		    (unsigned long long)fits);
		*cells = fits;
	}
	cli_print_message(NULL,
	    "warning: %s %llu needs %llu %s but only %llu are available; %s",
	    option, (unsigned long long)asked,
	    (unsigned long long)asked * 2 + 1, unit, (unsigned long long)space,
	    outcome);
}

/* Cuts a size down to what the terminal can show in a game, with a warning. It
 * does nothing if standard output is no terminal. */
static bool
fit_terminal(
    struct cli_run *run, const struct py_maze_args *args, struct cli_size *size)
{
	uint32_t columns, rows;
	uint64_t around;

	if (!run->on_terminal || !term_size(STDOUT_FILENO, &columns, &rows))
		return true;
	if (!mz_rows_around_maze(args->game.mode, args->generation.pickups,
		cli_stages_needed(&args->game), columns, &around, &run->err))
		return false;
	fit_side(&size->width, columns, "--width", "columns");
	fit_side(
	    &size->height, rows - MZ_MIN(rows, around), "--height", "rows");
	return true;
}

static void
play(struct mz_loop *loop, const struct py_maze_args *args,
    const struct mz_maze *maze)
{
	const struct mz_rules rules = cli_rules(&args->game);
	struct mz_game game;
	struct mz_plain_ui ui = { .game = &game };
	const struct mz_scene scene = mz_plain_scene(&ui);

	if (!mz_maze_need_ends(maze, loop->err))
		return;
	if (cli_new_game(
		&game, maze, &rules, &args->generation.seed, loop->err) &&
	    mz_loop_play(loop, &scene))
		mz_loop_end(loop, &scene);
	mz_game_free(&game);
}

/* Asks whether to play the maze, and plays it if the answer is yes. */
static void
offer_game(struct cli_run *run, const struct py_maze_args *args,
    const struct mz_maze *maze)
{
	struct mz_loop loop;
	bool at_terminal;
	int answer;

	cli_start_loop(&loop, run, &args->look, STDIN_FILENO);
	at_terminal = run->on_terminal || isatty(STDIN_FILENO);
	answer = mz_input_ask(
	    &loop.input, run->out, "Would you like to play this maze? (y/n): ");

	/* The answer is echoed, unless it would begin an escape sequence. */
	if (answer >= 0 && answer < 128 && !(answer == '\033' && at_terminal))
		mz_putc(run->out, (char)answer);
	mz_putc(run->out, '\n');
	if (answer == 'y')
		play(&loop, args, maze);
	else
		mz_puts(run->out, "Goodbye!\n");
	mz_loop_stop(&loop);
}

/* The steps of a run. */

struct job {
	struct cli_run *run;
	const struct py_maze_args *args;
	bool as_json;
	bool prints_save; /* standard output gets a save, and no picture */
	bool is_verbose;  /* messages go with the picture */
	bool offers_game;
	struct mz_maze maze;
	bool added_quest; /* to a maze that was loaded */
};

static bool
is_solving(const struct py_maze_args *args)
{
	return args->solve || args->animate;
}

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
	const unsigned stages = cli_stages_needed(&args->game);
	const bool needs_ends = is_solving(args) || args->save != NULL ||
	    job->as_json || stages > 0;

	announce(job, "Loading maze...\n");
	if (!cli_load(
		run, &args->reading, args->load, needs_ends, maze, NULL) ||
	    !check_rewrite(run, args))
		return false;
	if (maze->quest.present && stages == 0 && args->save != NULL)
		cli_hint(run, "the quest is not saved without --mode quest");
	job->added_quest = stages > 0 && !maze->quest.present;
	return cli_fit_to_mode(run, &args->game, &args->generation.seed, maze);
}

static bool
generate(struct job *job)
{
	struct cli_run *run = job->run;
	const struct py_maze_args *args = job->args;
	struct mz_maze *maze = &job->maze;
	struct cli_size size = cli_size_asked(&args->generation);
	struct mz_recipe recipe;
	bool bypassed;

	if (!fit_terminal(run, args, &size) ||
	    !cli_recipe(&recipe, &args->generation, size, &run->err))
		return false;
	recipe.ends = args->reading.ends;
	recipe.quest_stages = cli_stages_needed(&args->game);
	if (!mz_recipe_check(&recipe, &run->err))
		return false;
	announce(job, "Generating maze...\n");
	if (!cli_seed_or_random(
		&maze->seed, &args->generation.seed, &run->err) ||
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

/* Whether to hide the picture, because it would spoil a game in fog. It is
 * shown anyway if the route was asked for. */
static bool
hides_picture(const struct job *job)
{
	return job->args->game.mode->hides_maze && job->offers_game &&
	    job->run->on_terminal && !is_solving(job->args);
}

static bool
print_picture(const struct job *job)
{
	struct cli_run *run = job->run;
	const struct mz_render_options options = { .as_original = true };
	const struct mz_drawing drawing = { .maze = &job->maze };
	struct mz_render render = {
		.out = run->out,
		.options = &options,
		.look = cli_look_for(&job->args->look, STDOUT_FILENO),
		.progress = cli_begin_output(run),
		.err = &run->err,
	};

	if (job->is_verbose)
		mz_putc(run->out, '\n');
	if (hides_picture(job))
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
	if (is_solving(args) && !cli_solve(run, maze))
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
	if (is_solving(args) && !maze->route.known)
		return mz_fail(&run->deferred_error, MZ_NO_WAY, CLI_NO_WAY);
	return true;
}

static void
run_py_maze(struct cli_run *run, const struct py_maze_args *args)
{
	const bool loads_standard =
	    args->load != NULL && cli_is_standard(args->load);
	const bool saves_standard =
	    args->save != NULL && cli_is_standard(args->save);
	struct job job = { .run = run, .args = args };

	job.as_json = args->saver == &mz_savers[MZ_SAVE_JSON];
	job.prints_save = job.as_json || saves_standard;
	job.is_verbose = !args->quiet && !job.prints_save;
	job.offers_game = job.is_verbose && !loads_standard;
	if (take_steps(&job) && job.offers_game)
		offer_game(run, args, &job.maze);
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
