#include "maze.h"

#include <unistd.h>

#include "cli/play.h"
#include "daily.h"
#include "levels/design.h"
#include "options.h"
#include "outputs.h"
#include "round.h"
#include "tui/host.h"

#define NO_GHOST "no win in this maze is recorded, so there is no ghost"

bool
has_only_a_terminal(const struct cli_run *run)
{
	return run->line.file_count == 0 && run->on_terminal &&
	    isatty(STDIN_FILENO) && !term_is_dumb();
}

static bool
makes_own_maze(const struct cli_run *run, const struct play_args *args)
{
	return args->daily.wanted ||
	    (has_only_a_terminal(run) &&
		(args->game.mode != NULL || args->limit > 0));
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

/* A quest or pickups are added afterwards, as for a maze that was read. */
static bool
make_for_window(
    struct cli_run *run, const struct play_args *args, struct mz_maze *maze)
{
	struct design design = { .mode = mode_for(args, maze) };
	struct mz_pos window;

	term_size(run->out->fd, &window.x, &window.y);
	design_size_for(&design, window, DESIGN_FILLS_WINDOW);
	return cli_seed_or_random(&maze->seed, &args->seed, &run->err) &&
	    design_make(&design, maze, &run->err);
}

static bool
get_maze(struct cli_run *run, const struct play_args *args,
    struct mz_maze *maze, enum mz_form *input_form)
{
	bool made;

	if (!makes_own_maze(run, args))
		return cli_load(run, &args->reading, cli_first_file(run), true,
		    maze, input_form);
	if (args->daily.wanted)
		made = daily_make(&args->daily, maze, &run->err);
	else
		made = make_for_window(run, args, maze);
	return made && mz_move_ends(maze, &args->reading.ends, &run->err);
}

static bool
set_up(struct cli_run *run, const struct play_args *args,
    struct passing *passing, struct mz_maze *maze, struct round *round)
{
	if (!makes_own_maze(run, args) && !cli_expect_input(run))
		return false;
	if (!check_result(run, args) || !passing_prepare(passing, run, args))
		return false;
	if (!get_maze(run, args, maze, &passing->input_form))
		return false;
	round->options.mode = mode_for(args, maze);
	warn_of_other_modes(run, round->options.mode, maze);
	if (round->options.mode->objective != MZ_OPEN_DOORS) {
		passing->unplayed_quest = maze->quest;
		maze->quest = (struct mz_quest){ 0 };
	}
	if (!cli_fit_to_mode(run, &round->options, &args->seed, maze))
		return false;
	if (args->ghost && !round_find_ghost(round, &run->err))
		return false;
	if (args->ghost && !round->has_ghost) {
		cli_warn(run, NO_GHOST);
		run->maze_warning = NO_GHOST;
	}
	return true;
}

static bool
is_lost(const struct round *round)
{
	return round->game.outcome == MZ_CAUGHT ||
	    round->game.outcome == MZ_TIMED_OUT;
}

static bool
play_to_end(struct session *session, struct round *round)
{
	struct cli_run *run = session->run;
	const bool input_is_spent = !makes_own_maze(run, session->args) &&
	    cli_is_standard(cli_first_file(run));
	bool played;

	if (!session_open(session, input_is_spent))
		return false;
	if (run->on_terminal)
		round->warning = run->maze_warning;
	played = round_play(round, session);
	while (played && session_end(session, &round->scene, is_lost(round)))
		played = round_play(round, session);
	session_close(session);
	return played;
}

void
play_maze(struct session *session)
{
	const struct play_args *args = session->args;
	struct cli_run *run = session->run;
	struct passing passing = { 0 };
	struct mz_maze maze = { 0 };
	struct round round = { .maze = &maze,
		.options = args->game,
		.limit = args->limit,
		.seed = &args->seed };

	if (set_up(run, args, &passing, &maze, &round)) {
		session->reserves_output = passing_takes_output(&passing);
		if (play_to_end(session, &round)) {
			if (session->is_shown_elsewhere)
				passing_by_default(&passing, args);
			passing_write(&passing, run, &maze, &round.game);
		}
	}
	passing_free(&passing);
	round_free(&round);
	mz_maze_free(&maze);
}
