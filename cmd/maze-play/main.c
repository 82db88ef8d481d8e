/* maze-play plays a maze or the quiz, or shows the scores. */
#include "maze.h"
#include "quiz.h"
#include "scores.h"

static void
play(struct cli_run *run, const struct play_args *args)
{
	const bool is_quiz = args->game.mode == &quiz_mode;
	struct session session = { .run = run, .args = args };

	if ((args->scores || is_quiz) && run->line.file_count > 0)
		mz_fail(&run->err, MZ_USAGE,
		    "%s reads no maze, but was given %s",
		    args->scores ? "--scores" : "--mode guess",
		    run->line.files[0]);
	else if ((args->scores || is_quiz) &&
	    (args->saver != NULL || args->save != NULL))
		mz_fail(&run->err, MZ_USAGE, "%s has no maze to write",
		    args->scores ? "--scores" : "--mode guess");
	else if (args->scores)
		scores_show(run, args->game.mode);
	else if (is_quiz)
		play_quiz(&session);
	else
		play_maze(&session);

	/* This warning is held back until now, when it can spoil no frame. */
	if (session.unrecorded.status != MZ_OK)
		cli_warn(run, "the game was not recorded: %s",
		    mz_sink_string(&session.unrecorded.message));
	mz_error_clear(&session.unrecorded);
	mz_sink_free(&session.result);
}

int
main(int argc, char *argv[])
{
	struct play_args args;
	struct cli_run run;

	if (cli_begin(&run, &maze_play_command, argc, argv, &args))
		play(&run, &args);
	return cli_finish(&run);
}
