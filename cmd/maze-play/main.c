#include <fcntl.h>
#include <unistd.h>

#include "cli/input.h"
#include "cli/mazes.h"
#include "cli/play.h"
#include "game/fewest.h"
#include "result.h"
#include "screen/maze_scene.h"

static bool
no_keys(struct cli_run *run)
{
	return mz_fail(&run->err, MZ_USAGE,
	    "there is no terminal to play on, and no keys on standard input");
}

/* Keys come from standard input, unless the maze did or it has none. */
static bool
find_keys(struct cli_run *run, struct cli_loop *loop, bool input_is_spent)
{
	int fd;

	if (!input_is_spent) {
		cli_loop_start(loop, run, STDIN_FILENO);
		if (!cli_loop_is_dry(loop))
			return true;
		cli_loop_stop(loop);
	}
	fd = input_is_spent || run->on_terminal ? term_open_tty(O_RDONLY) : -1;
	if (fd < 0)
		return no_keys(run);
	cli_loop_start(loop, run, fd);
	return true;
}

static void
play_game(struct cli_loop *loop, struct mz_game *game)
{
	struct cli_run *run = loop->run;
	const struct mz_scene scene = mz_maze_scene(game);
	struct mz_sink result = { 0 };
	uint64_t fewest;

	if (cli_loop_play(loop, &scene) == MZ_PLAYING)
		return;
	if (loop->ended && !loop->any_typed && !loop->keyboard.is_terminal) {
		no_keys(run);
		return;
	}
	if (run->args.result != NULL &&
	    mz_fewest_moves(game->maze, &fewest, &run->verdict))
		result_of_maze(&result, game, fewest);
	if (!cli_is_standard(run->args.result) && run->verdict.status == MZ_OK)
		result_write(run, &result, &run->verdict);
	cli_loop_end(loop, &scene, game->outcome);
	if (cli_is_standard(run->args.result))
		mz_put_sink(run->out, &result);
	mz_sink_free(&result);
}

static void
play(struct cli_run *run)
{
	const char *path = run->args.file_count > 0 ? run->args.files[0] : "-";
	const struct mz_seed *content;
	struct mz_maze maze = { 0 };
	struct mz_game game = { 0 };
	struct cli_loop loop;

	if (cli_expect_input(run) && result_check(run) &&
	    cli_load(run, path, true, &maze)) {
		if (run->args.mode == CLI_UNSET && maze.quest.present)
			run->args.mode = MZ_QUEST_MODE;
		if (cli_set_up_mode(run, &maze, &content) &&
		    cli_new_game(run, &maze, &game) &&
		    find_keys(run, &loop, cli_is_standard(path))) {
			play_game(&loop, &game);
			cli_loop_stop(&loop);
		}
	}
	mz_game_free(&game);
	mz_maze_free(&maze);
}

int
main(int argc, char *argv[])
{
	return cli_main(CLI_PLAY, argc, argv, play);
}
