/* Sets up and plays one game, then records its score and its result. */
#include "session.h"

#include "cli/play.h"
#include "solve/win.h"

/* A recorded time is capped at a year, so that microseconds cannot overflow. */
#define MAX_MILLISECONDS (UINT64_C(365) * 24 * 3600 * 1000)

bool
round_find_ghost(struct round *round, struct mz_error *err)
{
	const struct mz_mode *mode = round->rules.mode;
	struct mz_score key = mz_blank_score();
	struct best_run best = { 0 };
	bool ok;

	mz_score_set(&key, MZ_WORD_MODE, mode->name);
	ok = mz_maze_digest(round->maze, mode->objective == MZ_TAKE_PICKUPS,
		 key.word[MZ_WORD_MAZE], err) &&
	    scores_find_best(&key, &best, err);
	if (ok && best.found) {
		const uint64_t time =
		    MZ_MIN(best.score.milliseconds, MAX_MILLISECONDS);

		ok = mz_replay_of_win(&round->ghost, round->maze,
		    mode->objective, mz_text_in(&best.steps),
		    (int64_t)time * MZ_MILLISECOND, err);
		round->rules.ghost = ok ? &round->ghost : NULL;
	}
	mz_sink_free(&best.steps);
	return ok;
}

/* Returns whether the game is a personal best for its maze. A game that was
 * left before its first move is not recorded. */
static bool
record_score(
    struct session *session, const struct mz_game *game, struct mz_score score)
{
	const struct mz_maze *maze = game->maze;
	const struct mz_mode *mode = game->rules.mode;
	struct mz_sink run = { 0 };
	bool best = false;

	if (session->args->no_record ||
	    (game->moves == 0 && game->outcome != MZ_WON))
		return false;
	score.count[MZ_COUNT_WIDTH] =
	    maze->graph != NULL ? maze->graph->width : maze->grid.width / 2;
	score.count[MZ_COUNT_HEIGHT] =
	    maze->graph != NULL ? maze->graph->height : maze->grid.height / 2;
	score.count[MZ_COUNT_MOVES] = game->moves;
	score.count[MZ_COUNT_SHORTEST] = game->review.fewest;
	if (mode->worth != NULL)
		score.count[MZ_COUNT_SCORE] = mz_game_score(game);
	if (!mz_maze_digest(maze, mode->objective == MZ_TAKE_PICKUPS,
		score.word[MZ_WORD_MAZE], &session->score_error))
		return false;
	mz_put_replay(&run, &game->replay);
	score.run = mz_text_in(&run);
	if (mz_sink_check(&run, &session->score_error))
		best = scores_add(&score, &session->score_error);
	mz_sink_free(&run);
	return best;
}

static void
finish_result(struct mz_sink *out, const struct mz_game *game)
{
	mz_put_count_member(out, "moves", game->moves);
	mz_put_count_member(out, "shortest", game->review.fewest);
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
	uint64_t fewest = MZ_UNKNOWN_MOVES;
	struct mz_score score;

	/* Counting the fewest moves takes a second in a huge quest, so it is
	 * done only if the count is shown or written. */
	if (won || session->args->result != NULL)
		mz_fewest_moves(game->maze, game->player.objective, &fewest,
		    &session->run->deferred_error);
	game->review.has_fewest = won && fewest != MZ_UNKNOWN_MOVES;
	game->review.fewest = fewest;
	score = session_begin_records(session, game->rules.mode->name,
	    game->outcome, &game->maze->seed, game->now);
	game->review.personal_best = record_score(session, game, score);
	finish_result(&session->result, game);
}

static bool
set_scene(struct round *round, bool is_full_screen, struct mz_error *err)
{
	struct mz_sketch *sketch =
	    round->maze->graph != NULL ? &round->sketch : NULL;

	round->plain = (struct mz_plain_ui){ &round->game, sketch };
	round->ui = (struct mz_game_ui){ .game = &round->game,
		.sketch = sketch,
		.title = round->title,
		.subtitle = round->subtitle };
	round->scene = is_full_screen ? mz_ui_scene(&round->ui) :
					mz_plain_scene(&round->plain);
	return (sketch == NULL || mz_sketch_init(sketch, round->maze, err)) &&
	    (!is_full_screen || mz_ui_init(&round->ui, err));
}

static void
free_game(struct round *round)
{
	mz_ui_free(&round->ui);
	mz_sketch_free(&round->sketch);
	mz_game_free(&round->game);
	round->ui = (struct mz_game_ui){ 0 };
}

bool
round_play(struct round *round, struct session *session)
{
	free_game(round);
	round->rules.extras = true;
	round->rules.fog_in_patches = session->has_full_screen;
	round->rules.has_vi_keys = session->args->keys->is_vi;
	if (!cli_new_game(&round->game, round->maze, &round->rules, round->seed,
		&session->run->err))
		return false;
	round->game.warning = round->warning;
	if (!set_scene(round, session->has_full_screen, &session->run->err) ||
	    !session_play(session, &round->scene))
		return false;
	finish_game(session, &round->game);
	return true;
}

void
round_free(struct round *round)
{
	free_game(round);
	mz_free(round->ghost.steps);
}
