#include "maze.h"

#include "cli/play.h"
#include "cli/quest.h"
#include "game/scores/digest.h"
#include "outputs.h"
#include "pass_on.h"
#include "play/scene.h"
#include "result.h"
#include "scores.h"
#include "solve/fewest.h"

/* Returns whether the game is a personal best for its maze. A game that was
 * left before its first move is not recorded. */
static bool
record(struct session *session, const struct mz_game *game, uint64_t fewest)
{
	const struct mz_maze *maze = game->maze;
	const struct mz_mode *mode = game->rules.mode;
	struct mz_score score =
	    session_score(mode->name, game->outcome, &maze->seed, game->now);
	bool best;

	if (session->args->no_record ||
	    (game->moves == 0 && game->outcome != MZ_WON))
		return false;
	score.count[MZ_COUNT_WIDTH] =
	    maze->graph != NULL ? maze->graph->width : maze->grid.width / 2;
	score.count[MZ_COUNT_HEIGHT] =
	    maze->graph != NULL ? maze->graph->height : maze->grid.height / 2;
	score.count[MZ_COUNT_MOVES] = game->moves;
	if (fewest != MZ_UNKNOWN_MOVES)
		score.count[MZ_COUNT_SHORTEST] = fewest;
	if (mode->score != NULL)
		score.count[MZ_COUNT_SCORE] = mode->score(game);
	if (!mz_maze_digest(
		maze, mode->needs_pickups, score.word[MZ_WORD_MAZE], &session->unrecorded))
		return false;
	return scores_add(&score, &best, &session->unrecorded) && best;
}

static void
put_result(struct mz_sink *out, const struct mz_game *game, uint64_t fewest)
{
	const struct mz_mode *mode = game->rules.mode;

	result_begin(
	    out, game->outcome, mode->name, &game->maze->seed, game->now);
	result_add(out, "moves", game->moves);
	result_add(out, "shortest", fewest);
	result_add(out, "collected", game->collected);
	result_add(out, "collectibles", game->collectibles);
	result_add(out, "items", game->items);
	result_add(out, "doors", game->maze->quest.doors.count);
	if (mode->score != NULL)
		result_add(out, "score", mode->score(game));
	result_end(out);
}

static void
review(struct session *session, struct mz_game *game)
{
	const bool won = game->outcome == MZ_WON;
	uint64_t fewest = MZ_UNKNOWN_MOVES;

	/* In a huge quest this takes a second, which a quit need not wait for.
	 */
	if (won || session->args->result != NULL)
		mz_fewest_moves(game->maze, &fewest, &session->run->verdict);
	game->review.has_fewest = won && fewest != MZ_UNKNOWN_MOVES;
	game->review.fewest = fewest;
	game->review.personal_best = record(session, game, fewest);
	put_result(&session->result, game, fewest);
}

static bool
set_up(struct cli_run *run, const struct play_args *args,
    struct passing *passing, struct mz_maze *maze, struct mz_game *game)
{
	struct cli_game options = args->game;

	if (!cli_expect_input(run) || !check_result(run, args) ||
	    !passing_prepare(passing, run, args))
		return false;
	if (!cli_load(run, &args->reading, cli_first_file(run), true, maze))
		return false;
	if (options.mode == NULL)
		options.mode = mz_mode_of(maze);
	if (!options.mode->plays_quest) {
		passing->unplayed_quest = maze->quest;
		maze->quest = (struct mz_quest){ 0 };
	}
	if (!cli_set_up_quest(
		run, maze, cli_stages_needed(&options), &args->seed))
		return false;
	return cli_new_game(game, maze, &options, true, &args->seed, &run->err);
}

static bool
play_scene(struct session *session, struct mz_game *game, struct mz_scene scene)
{
	const bool input_is_spent =
	    cli_is_standard(cli_first_file(session->run));

	if (session->run->on_terminal)
		game->warning = session->run->maze_warning;
	if (!session_play(session, &scene, input_is_spent))
		return false;
	review(session, game);
	session_end(session, &scene);
	return true;
}

static bool
play_to_end(struct session *session, struct mz_game *game)
{
	struct mz_sketched_game sketched = { .game = game };
	bool ok;

	if (game->maze->graph == NULL)
		return play_scene(session, game, mz_maze_scene(game));
	ok = mz_sketch_init(&sketched.sketch, game->maze, &session->run->err) &&
	    play_scene(session, game, mz_sketched_scene(&sketched));
	mz_sketch_free(&sketched.sketch);
	return ok;
}

void
play_maze(struct session *session)
{
	struct cli_run *run = session->run;
	struct passing passing = { 0 };
	struct mz_maze maze = { 0 };
	struct mz_game game = { 0 };

	if (set_up(run, session->args, &passing, &maze, &game)) {
		const bool played = passing_lend_output(&passing, run) &&
		    play_to_end(session, &game);

		passing_restore_output(&passing, run);
		if (played)
			passing_write(&passing, run, &maze, &game);
	}
	passing_free(&passing);
	mz_game_free(&game);
	mz_maze_free(&maze);
}
