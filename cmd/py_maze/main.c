/* The original's single command: the pipeline's steps, in its order. */
#include <unistd.h>

#include "cli/animate.h"
#include "cli/input.h"
#include "cli/mazes.h"
#include "cli/play.h"
#include "game/mode.h"
#include "stats/lines.h"
#include "stats/measure.h"

struct session {
	struct cli_run *run;
	const struct mz_saver *saver;
	bool loud, offers_game;
	struct mz_maze maze;
	const struct mz_seed *content_seed;
};

static void
announce(struct session *session, const char *line)
{
	if (session->loud) {
		mz_puts(session->run->out, line);
		mz_sink_flush(session->run->out);
	}
}

static bool
load(struct session *session)
{
	struct cli_run *run = session->run;
	const struct cli_args *args = &run->args;
	struct mz_maze *maze = &session->maze;
	bool needs_ends = args->solve || args->animate || args->save != NULL ||
	    args->format == MZ_SAVE_JSON || args->mode == MZ_QUEST_MODE;

	announce(session, "Loading maze...\n");
	run->args.read.single = true;
	if (!cli_load(run, args->load, needs_ends, maze))
		return false;
	if (maze->quest.present && args->mode != MZ_QUEST_MODE &&
	    args->save != NULL)
		cli_hint(run, "the quest is not saved without --mode quest");
	return cli_set_up_mode(run, maze, &session->content_seed);
}

static bool
generate(struct session *session)
{
	struct cli_run *run = session->run;
	struct mz_recipe recipe;
	bool bypassed;

	if (!cli_fit_terminal(run) || !cli_recipe(run, &recipe) ||
	    !mz_recipe_check(&recipe, &run->err))
		return false;
	announce(session, "Generating maze...\n");
	if (!mz_seed_copy(&session->maze.seed, &run->args.seed, &run->err) ||
	    !mz_generate(
		&recipe, &session->maze, &bypassed, run->progress, &run->err))
		return false;
	cli_quest_hints(run, &session->maze, bypassed);
	return true;
}

static bool
save(struct session *session)
{
	struct cli_run *run = session->run;
	const struct mz_maze *maze = &session->maze;
	bool as_text = session->saver == &mz_savers[MZ_SAVE_TEXT];

	if (as_text && maze->quest.present)
		cli_hint(
		    run, "a text save drops the quest; --format json keeps it");
	if (as_text && !mz_maze_shows_ends(maze) &&
	    mz_has_blank_edge(&maze->grid))
		cli_hint(run,
		    "a text save loses a blank edge; --format json keeps it");
	return cli_is_standard(run->args.save) ||
	    cli_save_original(run, session->saver, maze);
}

static void
put_line(struct cli_run *run, const char *label, struct mz_text text)
{
	mz_puts(run->out, label);
	cli_put_text(run, text);
	mz_putc(run->out, '\n');
}

/* The picture would give a fog game away. Asking for the route overrules that.
 */
static bool
is_secret(const struct session *session)
{
	const struct cli_args *args = &session->run->args;

	return args->mode == MZ_FOG_MODE && session->offers_game &&
	    session->run->on_terminal && !args->solve && !args->animate;
}

static bool
print_picture(struct session *session)
{
	struct cli_run *run = session->run;
	const struct mz_render_options options = { 0 };
	const struct mz_drawing drawing = { .maze = &session->maze };
	struct mz_render render = { .out = run->out,
		.options = &options,
		.look = cli_look(&run->args, STDOUT_FILENO),
		.progress = cli_writing(run),
		.err = &run->err };

	mz_puts(run->out, session->loud ? "\n" : "");
	if (is_secret(session))
		mz_puts(run->out, "The maze is hidden in fog.\n");
	else if (!mz_render_text(&render, &drawing))
		return false;
	if (session->maze.has_stats)
		mz_put_stat_lines(run->out, &session->maze.stats);
	return true;
}

static bool
print(struct session *session)
{
	struct cli_run *run = session->run;
	const struct mz_seed *seed = &session->maze.seed;
	const struct mz_seed *content = session->content_seed;

	if (!print_picture(session))
		return false;
	if (!session->loud)
		return true;
	if (seed->kind != MZ_SEED_NONE)
		put_line(run, "seed: ", mz_text_in(&seed->spelling));
	if (content != NULL && !mz_seed_equals(content, seed))
		put_line(run, "content seed: ", mz_text_in(&content->spelling));
	if (run->args.save != NULL)
		put_line(run, "saved: ", mz_text_of(run->args.save));
	mz_putc(run->out, '\n');
	return true;
}

static bool
show(struct session *session, bool as_data)
{
	struct cli_run *run = session->run;
	const struct cli_args *args = &run->args;
	struct mz_maze *maze = &session->maze;
	bool solving = args->solve || args->animate;

	maze->has_stats = args->stats;
	if ((solving && !cli_solve(run, maze)) || !cli_measure(run, maze) ||
	    (args->save != NULL && !save(session)) ||
	    (args->animate && run->on_terminal && !cli_animate(run, maze)) ||
	    !(as_data ? cli_write(run, session->saver, maze) : print(session)))
		return false;
	if (solving && !maze->route.known)
		return mz_fail(&run->verdict, MZ_NO_WAY, CLI_NO_WAY);
	return true;
}

static void
run_py_maze(struct cli_run *run)
{
	const struct cli_args *args = &run->args;
	bool json = args->format == MZ_SAVE_JSON;
	bool as_data =
	    json || (args->save != NULL && cli_is_standard(args->save));
	bool piped = args->load != NULL && cli_is_standard(args->load);
	struct session session = { .run = run,
		.saver = &mz_savers[json ? MZ_SAVE_JSON : MZ_SAVE_TEXT],
		.loud = !args->quiet && !as_data,
		.offers_game = !args->quiet && !as_data && !piped };

	if ((args->load != NULL ? load(&session) : generate(&session)) &&
	    show(&session, as_data) && session.offers_game)
		cli_offer_game(run, &session.maze);
	mz_maze_free(&session.maze);
}

int
main(int argc, char *argv[])
{
	return cli_main(CLI_PY_MAZE, argc, argv, run_py_maze);
}
