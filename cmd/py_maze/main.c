#include <stdio.h>
#include <unistd.h>

#include "cli/animate.h"
#include "cli/destination.h"
#include "cli/messages.h"
#include "cli/play.h"
#include "cli/steps.h"
#include "game/screen/plain.h"
#include "game/screen/words.h"
#include "import/read.h"
#include "main.h"
#include "render/render.h"
#include "solve/routes.h"
#include "stats/reports.h"
#include "tui/host.h"

/* py_maze's own reading passes over notes and routes, as the original's does.
 * So the file is read once more, as the filters read it. */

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

/* The original's game, and the room that it needs. */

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
	if (!mz_rows_around_maze(args->game.mode, args->making.pickups,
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
	const struct mz_scene scene = mz_maze_scene(&game);

	if (!mz_maze_need_ends(maze, loop->err))
		return;
	if (cli_new_game(&game, maze, &rules, &args->making.seed, loop->err) &&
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
	at_terminal = run->on_terminal || loop.input.keyboard.is_terminal;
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

/* The original's single command takes the pipeline's steps, in its own order.
 */

struct session {
	struct cli_run *run;
	const struct py_maze_args *args;
	bool as_json;
	bool as_data; /* standard output gets a save, and no picture */
	bool chatty;  /* the picture comes with lines about it */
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
announce(const struct session *session, const char *line)
{
	if (session->chatty) {
		mz_puts(session->run->out, line);
		mz_sink_flush(session->run->out);
	}
}

static bool
load(struct session *session)
{
	struct cli_run *run = session->run;
	const struct py_maze_args *args = session->args;
	struct mz_maze *maze = &session->maze;
	const unsigned stages = cli_stages_needed(&args->game);
	const bool needs_ends = is_solving(args) || args->save != NULL ||
	    session->as_json || stages > 0;

	announce(session, "Loading maze...\n");
	if (!cli_load(run, &args->reading, args->load, needs_ends, maze, NULL))
		return false;
	if (!check_rewrite(run, args))
		return false;
	if (maze->quest.present && stages == 0 && args->save != NULL)
		cli_hint(run, "the quest is not saved without --mode quest");
	session->added_quest = stages > 0 && !maze->quest.present;
	return cli_fit_to_mode(run, &args->game, &args->making.seed, maze);
}

static bool
generate(struct session *session)
{
	struct cli_run *run = session->run;
	const struct py_maze_args *args = session->args;
	struct mz_maze *maze = &session->maze;
	struct cli_size size = cli_size_asked(&args->making);
	struct mz_recipe recipe;
	bool bypassed;

	if (!fit_terminal(run, args, &size))
		return false;
	if (!cli_recipe(&recipe, &args->making, size, &run->err))
		return false;
	recipe.ends = args->reading.ends;
	recipe.quest_stages = cli_stages_needed(&args->game);
	if (!mz_recipe_check(&recipe, &run->err))
		return false;
	announce(session, "Generating maze...\n");
	if (!cli_seed_or_random(&maze->seed, &args->making.seed, &run->err))
		return false;
	if (!mz_generate(&recipe, maze, &bypassed, run->progress, &run->err))
		return false;
	cli_warn_of_start(run, maze, &recipe.ends, NULL, 1);
	cli_quest_hints(run, maze, recipe.quest_stages, bypassed);
	return true;
}

static bool
write_as_original(const struct session *session, struct mz_sink *out,
    struct mz_progress *progress)
{
	const struct mz_saving saving = { .out = out,
		.original = true,
		.terminal = isatty(out->fd),
		.progress = progress };

	return mz_save(
	    session->args->saver, &saving, &session->maze, &session->run->err);
}

static bool
save(const struct session *session)
{
	struct cli_run *run = session->run;
	const struct mz_maze *maze = &session->maze;
	struct cli_output file;
	bool written;

	if (!session->as_json && maze->quest.present)
		cli_hint(
		    run, "a text save drops the quest; --format json keeps it");
	if (!session->as_json && !mz_maze_shows_ends(maze) &&
	    mz_has_blank_edge(&maze->grid))
		cli_hint(run,
		    "a text save loses a blank edge; --format json keeps it");
	if (cli_is_standard(session->args->save))
		return true;
	if (!cli_output_open(&file, session->args->save, &run->err))
		return false;
	written = write_as_original(session, &file.sink, run->progress);
	return cli_output_close(&file, written, &run->err);
}

/* The user's text is made harmless if a terminal will show it. */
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

/* The picture would give a fog game away. Asking for the route overrules that.
 */
static bool
is_secret(const struct session *session)
{
	return session->args->game.mode->hides_maze && session->offers_game &&
	    session->run->on_terminal && !is_solving(session->args);
}

static bool
print_picture(const struct session *session)
{
	struct cli_run *run = session->run;
	const struct mz_render_options options = { .as_original = true };
	const struct mz_drawing drawing = { .maze = &session->maze };
	struct mz_render render = {
		.out = run->out,
		.options = &options,
		.look = cli_look_for(&session->args->look, STDOUT_FILENO),
		.progress = cli_writing(run),
		.err = &run->err,
	};

	if (session->chatty)
		mz_putc(run->out, '\n');
	if (is_secret(session))
		mz_puts(run->out, "The maze is hidden in fog.\n");
	else if (!mz_render_text(&render, &drawing))
		return false;
	if (session->maze.has_stats)
		mz_put_stat_lines(run->out, &session->maze.stats);
	return true;
}

static bool
print(const struct session *session)
{
	struct cli_run *run = session->run;
	const struct py_maze_args *args = session->args;
	const struct mz_seed *seed = &session->maze.seed;
	const struct mz_seed *content =
	    cli_content_seed(&args->making.seed, &session->maze);

	if (session->as_data)
		return write_as_original(session, run->out, cli_writing(run));
	if (!print_picture(session))
		return false;
	if (!session->chatty)
		return true;
	if (seed->kind != MZ_SEED_NONE)
		put_line(run, "seed: ", mz_text_in(&seed->spelling));
	if (session->added_quest && !mz_seed_equals(content, seed))
		put_line(run, "content seed: ", mz_text_in(&content->spelling));
	if (args->save != NULL)
		put_line(run, "saved: ", mz_text_of(args->save));
	mz_putc(run->out, '\n');
	return true;
}

static bool
take_steps(struct session *session)
{
	struct cli_run *run = session->run;
	const struct py_maze_args *args = session->args;
	struct mz_maze *maze = &session->maze;

	if (!(args->load != NULL ? load(session) : generate(session)))
		return false;
	if (is_solving(args) && !cli_solve(run, maze))
		return false;
	if (args->stats && !cli_measure(run, MZ_AS_ORIGINAL, maze))
		return false;
	if (args->save != NULL && !save(session))
		return false;
	if (args->animate && run->on_terminal &&
	    !cli_animate_as_original(run, &args->look, maze))
		return false;
	if (!print(session))
		return false;
	if (is_solving(args) && !maze->route.known)
		return mz_fail(&run->verdict, MZ_NO_WAY, CLI_NO_WAY);
	return true;
}

static void
run_py_maze(struct cli_run *run, const struct py_maze_args *args)
{
	const bool loads_standard =
	    args->load != NULL && cli_is_standard(args->load);
	const bool saves_standard =
	    args->save != NULL && cli_is_standard(args->save);
	struct session session = { .run = run, .args = args };

	session.as_json = args->saver == &mz_savers[MZ_SAVE_JSON];
	session.as_data = session.as_json || saves_standard;
	session.chatty = !args->quiet && !session.as_data;
	session.offers_game = session.chatty && !loads_standard;
	if (take_steps(&session) && session.offers_game)
		offer_game(run, args, &session.maze);
	mz_maze_free(&session.maze);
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
