#include <fcntl.h>
#include <unistd.h>

#include "cli/input.h"
#include "cli/mazes.h"
#include "cli/play.h"
#include "guess.h"
#include "play/scene.h"
#include "record.h"
#include "result.h"
#include "scores.h"
#include "solve/fewest.h"

static bool
no_keys(struct cli_run *run)
{
	return mz_fail(&run->err, MZ_USAGE,
	    "there is no terminal to play on, and no keys on standard input");
}

/* Keys come from standard input, unless the maze did or it has none. */
static bool
find_keys(struct cli_run *run, struct mz_loop *loop, bool input_is_spent)
{
	int fd;

	if (!input_is_spent) {
		cli_loop_start(loop, run, STDIN_FILENO);
		if (!mz_input_is_empty(&loop->input))
			return true;
		mz_loop_stop(loop);
	}
	fd = input_is_spent || run->on_terminal ? term_open_tty(O_RDONLY) : -1;
	if (fd < 0)
		return no_keys(run);
	cli_loop_start(loop, run, fd);
	return true;
}

/* False if the game failed, or if it turned out to have no keys. */
static bool
play_scene(
    struct cli_run *run, struct mz_loop *loop, const struct mz_scene *scene)
{
	if (!mz_loop_play(loop, scene))
		return false;
	if (loop->input.ended && !loop->input.any_typed &&
	    !loop->input.keyboard.is_terminal)
		return no_keys(run);
	return true;
}

/* A file gets the result before the summary waits, and standard output after.
 * The result is freed. */
static void
conclude(struct cli_run *run, struct mz_loop *loop,
    const struct mz_scene *scene, struct mz_sink *result)
{
	const bool wanted =
	    run->args.result != NULL && run->verdict.status == MZ_OK;

	if (wanted && !cli_is_standard(run->args.result))
		result_write(run, result, &run->verdict);
	mz_loop_end(loop, scene);
	if (wanted && cli_is_standard(run->args.result))
		mz_put_sink(run->out, result);
	mz_sink_free(result);
}

static void
play_maze(struct cli_run *run, struct mz_loop *loop, struct mz_game *game,
    struct mz_error *warning)
{
	const struct mz_scene scene = mz_maze_scene(game);
	struct mz_sink result = { 0 };
	uint64_t fewest = MZ_UNKNOWN_MOVES;

	if (!play_scene(run, loop, &scene))
		return;

	/* In a huge quest this takes a second, which a quit need not wait for.
	 */
	if (game->outcome == MZ_WON || run->args.result != NULL)
		mz_fewest_moves(game->maze, &fewest, &run->verdict);
	game->review =
	    (struct mz_review){ .has_fewest = game->outcome == MZ_WON &&
			fewest != MZ_UNKNOWN_MOVES,
		    .fewest = fewest,
		    .personal_best = !run->args.no_record &&
			record_maze(game, fewest, warning) };
	result_of_maze(&result, game, fewest);
	conclude(run, loop, &scene, &result);
}

static void
run_maze(struct cli_run *run, struct mz_error *warning)
{
	const char *path = run->args.file_count > 0 ? run->args.files[0] : "-";
	const struct mz_seed *content;
	struct mz_maze maze = { 0 };
	struct mz_game game = { 0 };
	struct mz_loop loop;

	if (cli_expect_input(run) && result_check(run) &&
	    cli_load(run, path, true, &maze)) {
		if (run->args.mode == CLI_UNSET && maze.quest.present)
			run->args.mode = MZ_QUEST_MODE;
		if (cli_set_up_mode(run, &maze, &content) &&
		    cli_new_game(run, &maze, &game) &&
		    find_keys(run, &loop, cli_is_standard(path))) {
			play_maze(run, &loop, &game, warning);
			mz_loop_stop(&loop);
		}
	}
	mz_game_free(&game);
	mz_maze_free(&maze);
}

static void
play_guess(struct cli_run *run, struct mz_loop *loop, struct guess *guess,
    struct mz_error *warning)
{
	const struct cli_args *args = &run->args;
	const struct mz_scene scene = guess_scene(guess);
	struct mz_sink result = { 0 };
	struct guess_outcome outcome;

	if (!play_scene(run, loop, &scene))
		return;
	outcome = guess_outcome(guess);
	if (!args->no_record)
		record_guess(args, &outcome, warning);
	result_of_guess(&result, &outcome, &args->seed);
	conclude(run, loop, &scene, &result);
}

static void
run_guess(struct cli_run *run, struct mz_error *warning)
{
	const char *pack = run->args.pack;
	struct guess *guess = result_check(run) ? guess_open(run) : NULL;
	struct mz_loop loop;

	if (guess == NULL)
		return;
	if (find_keys(run, &loop, pack != NULL && cli_is_standard(pack))) {
		play_guess(run, &loop, guess, warning);
		mz_loop_stop(&loop);
	}
	guess_close(guess);
}

static void
play(struct cli_run *run)
{
	const struct cli_args *args = &run->args;
	struct mz_error warning = { 0 };

	if ((args->scores || args->mode == MZ_GUESS_MODE) &&
	    args->file_count > 0)
		mz_error_set(&run->err, MZ_USAGE,
		    "%s reads no maze, but was given %s",
		    args->scores ? "--scores" : "--mode guess", args->files[0]);
	else if (args->scores)
		scores_show(run);
	else if (args->mode == MZ_GUESS_MODE)
		run_guess(run, &warning);
	else
		run_maze(run, &warning);

	/* Held back until now, when it can spoil no frame. */
	if (warning.status != MZ_OK)
		cli_say(run->command->name,
		    "warning: the game was not recorded: %s",
		    mz_sink_string(&warning.message));
	mz_error_clear(&warning);
}

int
main(int argc, char *argv[])
{
	return cli_main(CLI_PLAY, argc, argv, play);
}
