#include "cli/play.h"

#include <stdio.h>
#include <unistd.h>

#include "cli/mazes.h"
#include "play/scene.h"
#include "play/words.h"
#include "term/host.h"

static const struct mz_mode *
mode_of(const struct cli_args *args)
{
	return mz_modes[args->mode == CLI_UNSET ? 0 : args->mode];
}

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
cli_fit_terminal(struct cli_run *run)
{
	struct cli_args *args = &run->args;
	uint32_t columns, rows;
	uint64_t around;

	if (!run->on_terminal || !term_size(STDOUT_FILENO, &columns, &rows))
		return true;
	if (!mz_rows_around_maze(mode_of(args), args->pickups,
		mode_of(args)->plays_quest ? (unsigned)args->quest_stages : 0,
		columns, &around, &run->err))
		return false;
	cli_settle_size(args);
	fit_side(&args->width, columns, "--width", "columns");
	fit_side(
	    &args->height, rows - MZ_MIN(rows, around), "--height", "rows");
	return true;
}

static const struct mz_seed *
fog_seed(const struct cli_args *args, const struct mz_maze *maze)
{
	return args->seed.kind != MZ_SEED_NONE ? &args->seed : &maze->seed;
}

bool
cli_new_game(
    struct cli_run *run, const struct mz_maze *maze, struct mz_game *game)
{
	const struct cli_args *args = &run->args;
	struct mz_seed drawn = { 0 };
	struct mz_rules rules = { .mode = mode_of(args),
		.chase_point = (unsigned)args->chase_point,
		.chase_speed = (unsigned)args->chase_speed,

		.extras = run->command == &cli_commands[CLI_PLAY] };
	const struct mz_seed *seed = fog_seed(args, maze);
	bool ok = true;

	*game = (struct mz_game){ 0 };
	if (seed->kind == MZ_SEED_NONE) {
		ok = mz_seed_number(&drawn, term_entropy(), &run->err);
		seed = &drawn;
	}
	ok = ok && mz_game_init(game, maze, &rules, seed, &run->err);

	mz_seed_free(&drawn);
	return ok;
}

static void
play(struct cli_run *run, struct mz_loop *loop, const struct mz_maze *maze)
{
	struct mz_game game;
	const struct mz_scene scene = mz_maze_scene(&game);

	if (!mz_maze_need_ends(maze, &run->err))
		return;
	if (cli_new_game(run, maze, &game) && mz_loop_play(loop, &scene))
		mz_loop_end(loop, &scene);
	mz_game_free(&game);
}

void
cli_loop_start(struct mz_loop *loop, struct cli_run *run, int fd)
{
	cli_meter_clear(&run->meter);
	*loop = (struct mz_loop){ .out = run->out,
		.look = cli_look(&run->args, STDOUT_FILENO),
		.err = &run->err };
	mz_loop_start(loop, fd);
}

void
cli_offer_game(struct cli_run *run, const struct mz_maze *maze)
{
	struct mz_loop loop;
	int answer;

	cli_loop_start(&loop, run, STDIN_FILENO);
	answer = mz_input_ask(
	    &loop.input, run->out, "Would you like to play this maze? (y/n): ");
	if (answer >= 0 && answer < 128 &&
	    !(answer == '\033' &&
		(run->on_terminal || loop.input.keyboard.is_terminal)))
		mz_putc(run->out, (char)answer);
	mz_putc(run->out, '\n');
	if (answer == 'y')
		play(run, &loop, maze);
	else
		mz_puts(run->out, "Goodbye!\n");
	mz_loop_stop(&loop);
}
