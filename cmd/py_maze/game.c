#include "game.h"

#include <stdio.h>
#include <unistd.h>

#include "cli/play.h"
#include "cli/say.h"
#include "game/screen/plain.h"
#include "game/screen/words.h"
#include "tui/host.h"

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
	cli_say(NULL,
	    "warning: %s %llu needs %llu %s but only %llu are available; %s",
	    option, (unsigned long long)asked,
	    (unsigned long long)asked * 2 + 1, unit, (unsigned long long)space,
	    outcome);
}

bool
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

void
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
