/* Runs the monster quiz in a session, alone or from the menu. */
#include "session.h"

#include "quiz/quiz.h"
#include "scores.h"

struct quiz {
	struct quiz_pack pack;
	struct mz_seed seed;
	struct quiz_game game;
};

static bool
start_game(
    struct quiz *quiz, const struct play_args *args, struct mz_error *err)
{
	if (!cli_seed_or_random(&quiz->seed, &args->seed, err))
		return false;
	return quiz_game_init(&quiz->game, &quiz->pack, &quiz->seed,
	    args->rounds, args->hard, err);
}

/* The pack's file stays open during start_game(), so that cli_input_close()
 * puts its name on the error if the pack is too small. */
static bool
set_up(struct quiz *quiz, struct cli_run *run, const struct play_args *args)
{
	struct cli_input input;

	if (!check_result(run, args))
		return false;
	if (args->pack == NULL)
		return quiz_pack_built_in(&quiz->pack, &run->err) &&
		    start_game(quiz, args, &run->err);
	if (!cli_input_open(&input, run, args->pack))
		return false;
	if (quiz_pack_read(&quiz->pack, &input.source))
		start_game(quiz, args, &run->err);
	return cli_input_close(&input);
}

/* A game that was left before its first answer is not recorded. */
static void
record_score(struct session *session, const struct quiz *quiz)
{
	const struct quiz_game *game = &quiz->game;
	struct mz_score score = session_score(
	    quiz_mode.name, game->outcome, &quiz->seed, game->now);
	bool best;

	if (session->args->no_record || game->answered == 0)
		return;
	score.count[MZ_COUNT_SCORE] = game->score;
	score.count[MZ_COUNT_ROUNDS] = game->answered;
	score.count[MZ_COUNT_NAMES] = game->option_count;
	score.count[MZ_COUNT_EAGLE_EYES] = game->eagle_eyes;
	scores_add(&score, &best, &session->score_error);
}

static void
put_result(struct mz_sink *out, const struct quiz *quiz)
{
	const struct quiz_game *game = &quiz->game;

	result_begin(
	    out, game->outcome, quiz_mode.name, &quiz->seed, game->now);
	result_add(out, "score", game->score);
	result_add(out, "rounds", game->round_count);
	result_add(out, "answered", game->answered);
	result_add(out, "right", game->right);
	result_add(out, "eagle_eyes", game->eagle_eyes);
	result_end(out);
}

static bool
play_to_end(struct session *session, struct quiz *quiz)
{
	const struct mz_scene scene = quiz_scene(&quiz->game);

	if (!session_play(session, &scene))
		return false;
	record_score(session, quiz);
	session->result.len = 0;
	put_result(&session->result, quiz);
	return true;
}

static void
free_quiz(struct quiz *quiz)
{
	quiz_game_free(&quiz->game);
	mz_seed_free(&quiz->seed);
	quiz_pack_free(&quiz->pack);
}

void
play_quiz(struct session *session)
{
	const char *pack = session->args->pack;
	const bool stdin_is_used = pack != NULL && cli_is_standard(pack);
	struct quiz quiz = { 0 };
	const struct mz_scene scene = quiz_scene(&quiz.game);

	if (set_up(&quiz, session->run, session->args) &&
	    session_open(session, stdin_is_used)) {
		if (play_to_end(session, &quiz))
			session_end(session, &scene, false);
		session_close(session);
	}
	free_quiz(&quiz);
}

void
play_quiz_from_menu(struct session *session)
{
	struct quiz quiz = { 0 };
	const struct mz_scene scene = quiz_scene(&quiz.game);
	struct mz_panel panel = { .title = "Guess the monster",
		.footer = "any key goes on",
		.follows_play = true };

	if (set_up(&quiz, session->run, session->args) &&
	    play_to_end(session, &quiz)) {
		session_save_result(session);
		session->scrollback.len = 0;
		session_put_summary(
		    session, &scene, true, &session->scrollback);
		panel.text = mz_text_in(&session->scrollback);
		session_ask(session, &panel);
	}
	free_quiz(&quiz);
}
