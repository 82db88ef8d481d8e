/* Sets up and plays one game, then records its score and its result. */
#include "session.h"

#include "cli/play.h"
#include "solve/win.h"

/* Returns whether the game is a personal best for its maze. A game that was
 * left before its first move is not recorded. */
static bool
record_score(
    struct session *session, const struct mz_game *game, struct mz_score score)
{
	const struct mz_maze *maze = game->maze;
	const struct mz_mode *mode = game->rules.mode;
	struct mz_sink run = { 0 };
	struct mz_error *err = &session->score_error;
	bool best;

	if (session->args->no_record ||
	    (game->moves == 0 && game->outcome != MZ_WON))
		return false;
	score.count[MZ_COUNT_WIDTH] =
	    maze->graph != NULL ? maze->graph->width : maze->grid.width / 2;
	score.count[MZ_COUNT_HEIGHT] =
	    maze->graph != NULL ? maze->graph->height : maze->grid.height / 2;
	score.count[MZ_COUNT_MOVES] = game->moves;
	score.count[MZ_COUNT_SHORTEST] = game->fewest;
	if (mode->worth != NULL)
		score.count[MZ_COUNT_SCORE] = mz_game_score(game);
	mz_put_replay(&run, &game->replay);
	score.run = mz_text_in(&run);
	best = mz_maze_digest(maze, mode->objective == MZ_TAKE_PICKUPS,
		   score.word[MZ_WORD_MAZE], err) &&
	    mz_sink_check(&run, err) && scores_add(&score, err);
	mz_sink_free(&run);
	return best;
}

static void
finish_result(struct mz_sink *out, const struct mz_game *game)
{
	mz_put_count_member(out, "moves", game->moves);
	mz_put_count_member(out, "shortest", game->fewest);
	mz_put_count_member(out, "collected", game->player.collected);
	mz_put_count_member(out, "collectibles", game->player.collectibles);
	mz_put_count_member(out, "items", game->player.quest.held);
	mz_put_count_member(out, "doors", game->maze->quest.doors.count);
	if (game->rules.mode->worth != NULL)
		mz_put_count_member(out, "score", mz_game_score(game));
	if (game->deadline > 0)
		mz_put_count_member(
		    out, "limit", (uint64_t)game->deadline / MZ_SECOND);
	mz_puts(out, "}\n");
}

/* Fills in the review that the summary shows, the score and the result. */
static void
finish_game(struct session *session, struct mz_game *game)
{
	const bool won = game->outcome == MZ_WON;
	struct mz_score score;

	/* Counting the fewest moves takes a second in a huge quest, so it is
	 * done only if the count is shown or written. */
	game->fewest = MZ_UNKNOWN_MOVES;
	if (won || session->args->result != NULL)
		mz_fewest_moves(game->maze, game->player.objective,
		    &game->fewest, &session->run->deferred_error);
	game->has_fewest = won && game->fewest != MZ_UNKNOWN_MOVES;
	score = session_begin_records(session, game->rules.mode->name,
	    game->outcome, &game->maze->seed, game->now);
	game->is_personal_best = record_score(session, game, score);
	finish_result(&session->result, game);
}

static void
free_game(struct round *round)
{
	mz_ui_free(&round->ui);
	mz_sketch_free(&round->sketch);
	mz_game_free(&round->game);
}

bool
round_play(struct round *round, struct session *session)
{
	const bool is_full_screen = session->has_full_screen;
	struct mz_sketch *sketch =
	    round->maze->graph != NULL ? &round->sketch : NULL;
	struct mz_game *game = &round->game;
	struct mz_error *err = &session->run->err;

	free_game(round);
	round->rules.extras = true;
	round->rules.fog_in_patches = is_full_screen;
	round->rules.has_vi_keys = session->args->keys->is_vi;
	round->plain = (struct mz_plain_ui){ game, sketch };
	round->ui = (struct mz_game_ui){ game, sketch, .title = round->title,
		.subtitle = round->subtitle };
	round->scene = is_full_screen ? mz_ui_scene(&round->ui) :
					mz_plain_scene(&round->plain);
	if (!cli_new_game(game, round->maze, &round->rules, round->seed, err))
		return false;
	game->warning = round->warning;
	if ((sketch != NULL && !mz_sketch_init(sketch, round->maze, err)) ||
	    (is_full_screen && !mz_ui_init(&round->ui, err)) ||
	    !session_play(session, &round->scene))
		return false;
	finish_game(session, game);
	return true;
}

void
round_free(struct round *round)
{
	free_game(round);
	mz_free(round->ghost.steps);
}
