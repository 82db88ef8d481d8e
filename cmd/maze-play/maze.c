/* Plays a single game: gets the maze, plays it until the player stops retrying,
 * and then writes it with the walk as its route, as a filter would. */
#include "session.h"

#include <unistd.h>

#include "cli/destination.h"
#include "cli/play.h"
#include "cli/steps.h"
#include "levels/levels.h"

#define NO_GHOST "no win in this maze is recorded, so there is no ghost"

struct job {
	struct cli_run *run;
	const struct play_args *args;
	struct mz_maze maze;
	bool makes_maze; /* it is generated, and not read */
	enum mz_form input_form;
	struct round round;

	/* A quest that the mode does not use is kept here during the game. */
	struct mz_quest unplayed_quest;

	const struct mz_saver *saver; /* NULL if no maze is to be written */
	const char *path;
	struct mz_sink numbered_path; /* `path` may point into this */
};

bool
has_only_a_terminal(const struct cli_run *run)
{
	return run->line.file_count == 0 && run->on_terminal &&
	    isatty(STDIN_FILENO) && !term_is_dumb();
}

const struct mz_mode *
mode_for(const struct play_args *args, const struct mz_maze *maze)
{
	const struct mz_mode *made_for = mz_mode_of(maze);

	if (args->game.mode != NULL)
		return args->game.mode;
	return made_for == &mz_plain_mode && args->limit > 0 ? &mz_time_mode :
							       made_for;
}

/* A quest or pickups are added afterwards, even to a maze that is generated. */
static bool
get_maze(struct job *job)
{
	struct cli_run *run = job->run;
	const struct play_args *args = job->args;
	struct mz_maze *maze = &job->maze;
	struct maze_spec spec = { .mode = mode_for(args, maze) };
	struct mz_pos window;
	bool made;

	if (!job->makes_maze)
		return cli_load(run, &args->reading, cli_first_file(run), true,
		    maze, &job->input_form);
	if (args->daily.wanted) {
		made = daily_make(&args->daily, maze, &run->err);
	} else {
		term_size(run->out->fd, &window.x, &window.y);
		maze_spec_set_size(&spec, window, SIZE_WINDOW);
		made =
		    cli_seed_or_random(&maze->seed, &args->seed, &run->err) &&
		    maze_spec_generate(&spec, maze, &run->err);
	}
	return made && mz_move_ends(maze, &args->reading.ends, &run->err);
}

/* Chooses the format and the file for --format or --save, and checks them. */
static bool
prepare_save(struct job *job)
{
	struct cli_run *run = job->run;
	const struct play_args *args = job->args;

	if (!cli_choose_saver(run, args->saver, args->save, &job->saver))
		return false;
	if (job->saver == NULL)
		job->saver = &mz_savers[MZ_SAVE_TEXT];
	job->path = args->save;
	if (cli_is_numbered(args->save)) {
		cli_put_numbered(&job->numbered_path, args->save, 1);
		job->path = mz_sink_string(&job->numbered_path);
		if (!mz_sink_check(&job->numbered_path, &run->err))
			return false;
	}
	if (args->result != NULL && cli_is_same_output(job->path, args->result))
		return mz_fail(&run->err, MZ_USAGE,
		    "the maze and the result cannot share an output: give "
		    "--result a file of its own");
	return check_output(run, args, job->path);
}

/* Warns of options that belong to another mode. Call this for a single game,
 * before cli_fit_to_mode() changes the maze. */
static void
warn_of_other_modes(
    struct cli_run *run, const struct mz_mode *mode, const struct mz_maze *maze)
{
	if (mode != &mz_chase_mode) {
		cli_warn_if_given(run, "--chase-point", "outside a chase");
		cli_warn_if_given(run, "--chase-speed", "outside a chase");
	}
	if (mode->objective != MZ_OPEN_DOORS)
		cli_warn_if_given(run, "--quest-stages", "outside a quest");
	else if (maze->quest.present)
		cli_warn_if_given(
		    run, "--quest-stages", "on a maze that has its quest");
}

static bool
set_up(struct job *job)
{
	struct cli_run *run = job->run;
	const struct play_args *args = job->args;
	struct mz_maze *maze = &job->maze;
	struct round *round = &job->round;
	struct cli_game options = args->game;

	job->makes_maze = args->daily.wanted ||
	    (has_only_a_terminal(run) &&
		(args->game.mode != NULL || args->limit > 0));
	if (!job->makes_maze && !cli_expect_input(run))
		return false;
	if (!check_result(run, args) ||
	    (writes_maze(args) && !prepare_save(job)) || !get_maze(job))
		return false;
	options.mode = mode_for(args, maze);
	round->rules = cli_rules(&options);
	round->rules.limit = (int64_t)args->limit * MZ_SECOND;
	warn_of_other_modes(run, options.mode, maze);
	if (options.mode->objective != MZ_OPEN_DOORS) {
		job->unplayed_quest = maze->quest;
		maze->quest = (struct mz_quest){ 0 };
	}
	if (!cli_fit_to_mode(run, &options, &args->seed, maze))
		return false;
	if (args->ghost && !scores_find_ghost(round, &run->err))
		return false;
	if (args->ghost && round->rules.ghost == NULL) {
		cli_warn(run, NO_GHOST);
		run->maze_warning = NO_GHOST;
	}
	return true;
}

static bool
play_to_end(struct job *job, struct session *session)
{
	struct cli_run *run = job->run;
	struct round *round = &job->round;
	const bool stdin_is_used =
	    !job->makes_maze && cli_is_standard(cli_first_file(run));
	bool played;

	session->reserves_output =
	    job->saver != NULL && cli_is_standard(job->path);
	if (!session_open(session, stdin_is_used))
		return false;
	if (run->on_terminal)
		round->warning = run->maze_warning;
	played = round_play(round, session);
	while (played &&
	    session_end(session, &round->scene, round->game.outcome != MZ_WON))
		played = round_play(round, session);
	session_close(session);
	return played;
}

/* The maze takes over the game's walk, and any quest that was not played. */
static void
save_maze(struct job *job)
{
	struct mz_maze *maze = &job->maze;
	struct mz_game *game = &job->round.game;

	mz_route_free(&maze->route);
	if (maze->wants_stats && !cli_measure(job->run, MZ_AS_ORIGINAL, maze))
		return;
	maze->route = game->walk;
	maze->route.known = true;
	maze->route.unfinished = !mz_has_won(&game->player);
	game->walk = (struct mz_route){ 0 };
	if (job->unplayed_quest.present) {
		maze->quest = job->unplayed_quest;
		job->unplayed_quest = (struct mz_quest){ 0 };
	}
	if (cli_is_standard(job->path) || cli_redirect(job->run, job->path))
		cli_write(job->run, job->saver, maze);
}

void
play_maze(struct session *session)
{
	const struct play_args *args = session->args;
	const bool prints_result =
	    args->result != NULL && cli_is_standard(args->result);
	struct job job = { .run = session->run,
		.args = args,
		.round = { .maze = &job.maze, .seed = &args->seed } };

	if (set_up(&job) && play_to_end(&job, session)) {
		/* In a pipeline, the maze is passed on by default. */
		if (job.saver == NULL && session->is_redirected &&
		    !prints_result)
			job.saver = cli_saver_of_form(job.input_form);
		if (job.saver != NULL && job.run->err.status == MZ_OK)
			save_maze(&job);
	}
	mz_sink_free(&job.numbered_path);
	mz_quest_free(&job.unplayed_quest);
	round_free(&job.round);
	mz_maze_free(&job.maze);
}
