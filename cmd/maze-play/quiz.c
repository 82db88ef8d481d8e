/* Runs the monster quiz in a session, alone or from the menu. */
#include "session.h"

#include "quiz/quiz.h"

struct quiz {
	struct quiz_pack pack;
	struct mz_seed seed;
	struct quiz_game game;
	struct mz_scene scene;
};

/* The pack's file stays open until the game is dealt, so that cli_input_close()
 * puts its name on the error if the pack is too small. */
static bool
set_up(struct quiz *quiz, struct cli_run *run, const struct play_args *args)
{
	struct cli_input input;

	if (!check_result(run, args) ||
	    (args->pack != NULL && !cli_input_open(&input, run, args->pack)))
		return false;
	if (args->pack != NULL)
		quiz_pack_read(&quiz->pack, &input.source);
	else
		quiz_pack_built_in(&quiz->pack, &run->err);
	if (run->err.status == MZ_OK &&
	    cli_seed_or_random(&quiz->seed, &args->seed, &run->err))
		quiz_game_init(&quiz->game, &quiz->pack, &quiz->seed,
		    args->rounds, args->hard, &run->err);
	if (args->pack != NULL)
		cli_input_close(&input);
	return run->err.status == MZ_OK;
}

/* A game that was left before its first answer has a result, but no score. */
static bool
play_and_record(struct session *session, struct quiz *quiz)
{
	const struct quiz_game *game = &quiz->game;
	struct mz_sink *result = &session->result;
	struct mz_score score;

	quiz->scene = quiz_scene(&quiz->game);
	if (!session_play(session, &quiz->scene))
		return false;
	score = session_begin_records(
	    session, quiz_mode.name, game->outcome, &quiz->seed, game->now);
	score.count[MZ_COUNT_SCORE] = game->score;
	score.count[MZ_COUNT_ROUNDS] = game->answered;
	score.count[MZ_COUNT_NAMES] = game->option_count;
	score.count[MZ_COUNT_EAGLE_EYES] = game->eagle_eyes;
	if (!session->args->no_record && game->answered > 0)
		scores_add(&score, &session->score_error);
	mz_put_count_member(result, "score", game->score);
	mz_put_count_member(result, "rounds", game->round_count);
	mz_put_count_member(result, "answered", game->answered);
	mz_put_count_member(result, "right", game->right);
	mz_put_count_member(result, "eagle_eyes", game->eagle_eyes);
	mz_puts(result, "}\n");
	return true;
}

void
play_quiz(struct session *session, bool from_menu)
{
	const char *pack = session->args->pack;
	const bool stdin_is_used = pack != NULL && cli_is_standard(pack);
	struct quiz quiz = { 0 };
	const bool is_ready = set_up(&quiz, session->run, session->args);
	struct mz_panel panel = { .title = "Guess the monster",
		.footer = "any key goes on",
		.follows_play = true };

	if (is_ready && from_menu && play_and_record(session, &quiz)) {
		session_save_result(session);
		session_put_summary(
		    session, &quiz.scene, true, &session->scrollback);
		panel.text = mz_text_in(&session->scrollback);
		session_ask(session, &panel);
	}
	if (is_ready && !from_menu && session_open(session, stdin_is_used)) {
		if (play_and_record(session, &quiz))
			session_end(session, &quiz.scene, false);
		session_close(session);
	}
	quiz_game_free(&quiz.game);
	mz_seed_free(&quiz.seed);
	quiz_pack_free(&quiz.pack);
}
