/* maze-play plays a maze or the quiz, has an agent play, or shows the menu or
 * the scores. */
#include "menu/menu.h"

/* What a run of maze-play does. The values are bits, to make sets of jobs. */
enum play_job {
	PLAYS_MAZE = 1,
	PLAYS_QUIZ = 2,
	RUNS_AGENT = 4,
	SHOWS_SCORES = 8,
	OPENS_MENU = 16
};

#define ANY_MAZE (PLAYS_MAZE | RUNS_AGENT | OPENS_MENU)
#define ANY_PLAYER (PLAYS_MAZE | PLAYS_QUIZ | OPENS_MENU)

/* The jobs that use each option. */
static const struct {
	const char *name;
	unsigned jobs;
} uses[] = {
	{ "--seed", ANY_PLAYER | RUNS_AGENT },
	{ "--result", ANY_PLAYER | RUNS_AGENT },
	{ "--color", ANY_PLAYER },
	{ "--keys", PLAYS_MAZE | OPENS_MENU },
	{ "--style", PLAYS_MAZE | OPENS_MENU },
	{ "--ghost", PLAYS_MAZE | OPENS_MENU },
	{ "--limit", ANY_MAZE },
	{ "--start", ANY_MAZE },
	{ "--goal", ANY_MAZE },
	{ "--chase-point", ANY_MAZE },
	{ "--chase-speed", ANY_MAZE },
	{ "--quest-stages", ANY_MAZE },
	{ "--hard", PLAYS_QUIZ | OPENS_MENU },
	{ "--rounds", PLAYS_QUIZ | OPENS_MENU },
	{ "--pack", PLAYS_QUIZ | OPENS_MENU },
};

static const char *
describe_job(enum play_job job)
{
	if (job == SHOWS_SCORES)
		return "with --scores";
	if (job == RUNS_AGENT)
		return "with --agent";
	return job == PLAYS_QUIZ ? "in the quiz" : "outside the quiz";
}

static bool
check_operands(struct cli_run *run, const struct play_args *args)
{
	const bool needs_no_maze =
	    args->scores || args->game.mode == &quiz_mode;
	const char *option = args->scores ? "--scores" : "--mode guess";

	if ((needs_no_maze || args->daily.wanted) && run->line.file_count > 0)
		return mz_fail(&run->err, MZ_USAGE,
		    "%s reads no maze, but was given %s",
		    needs_no_maze ? option : "--daily", run->line.files[0]);
	if (needs_no_maze && writes_maze(args))
		return mz_fail(
		    &run->err, MZ_USAGE, "%s has no maze to write", option);
	if (needs_no_maze && args->daily.wanted)
		return mz_fail(
		    &run->err, MZ_USAGE, "%s does not go with --daily", option);
	return true;
}

/* Reports an error as a warning. These wait until the end of the session, so
 * that they are not drawn over a game. */
static void
warn_of(struct cli_run *run, const char *what, struct mz_error *why)
{
	if (why->status != MZ_OK)
		cli_warn(run, "%s: %s", what, mz_sink_string(&why->message));
	mz_error_clear(why);
}

static enum play_job
choose_job(const struct cli_run *run, const struct play_args *args)
{
	const struct agent_args *agent = &args->agent;
	const bool wants_menu = has_only_a_terminal(run) &&
	    args->game.mode == NULL && args->limit == 0 &&
	    !args->daily.wanted && !writes_maze(args) &&
	    !mz_any_end_chosen(&args->reading.ends);

	if (agent->protocol != NULL || agent->command != NULL ||
	    agent->timeout > 0 || agent->max_steps > 0 ||
	    agent->view != MZ_NO_VIEW)
		return RUNS_AGENT;
	if (args->scores)
		return SHOWS_SCORES;
	if (args->game.mode == &quiz_mode)
		return PLAYS_QUIZ;
	return wants_menu ? OPENS_MENU : PLAYS_MAZE;
}

static void
play(struct cli_run *run, const struct play_args *args)
{
	struct session session = { .run = run, .args = args };
	const enum play_job job = choose_job(run, args);

	for (size_t i = 0; i < MZ_COUNT(uses); i++)
		if (!(uses[i].jobs & job))
			cli_warn_if_given(run, uses[i].name, describe_job(job));
	if (job == RUNS_AGENT)
		play_agent(run, args);
	else if (job == SHOWS_SCORES)
		scores_show(run, args->game.mode);
	else if (job == PLAYS_QUIZ)
		play_quiz(&session, false);
	else if (job == OPENS_MENU)
		open_menu(&session);
	else
		play_maze(&session);
	warn_of(run, "the game was not recorded", &session.score_error);
	warn_of(run, "the campaign was not saved", &session.progress_error);
	mz_sink_free(&session.result);
	mz_sink_free(&session.scrollback);
}

int
main(int argc, char *argv[])
{
	struct play_args args;
	struct cli_run run;

	if (cli_begin(&run, &maze_play_command, argc, argv, &args) &&
	    check_operands(&run, &args))
		play(&run, &args);
	return cli_finish(&run);
}
