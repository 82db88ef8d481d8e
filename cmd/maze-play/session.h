/* session.h: one sitting at the keyboard, at a maze, the quiz or the menu. */
#ifndef MAZE_PLAY_SESSION_H
#define MAZE_PLAY_SESSION_H

#include "game/game.h"
#include "game/scores/score.h"
#include "options.h"
#include "tui/loop.h"
#include "tui/panel.h"

struct session {
	struct cli_run *run;
	const struct play_args *args;
	struct mz_loop loop;

	/* A game is shown on the terminal even if standard output is not that,
	 * when the keys come from there or the caller sets `reserves_output`.
	 * `true_output` then holds the descriptor while the session is open. */
	bool reserves_output, is_shown_elsewhere;
	int true_output;

	bool has_full_screen;  /* mazes are played on it */
	struct mz_sink result; /* for each game to fill in, once it is over */

	/* This is printed once the alternate screen has been left. */
	struct mz_sink scrollback;

	/* These say why a score, or the campaign, could not be kept. */
	struct mz_error unrecorded, unsaved;
};

/* Finds a keyboard and a screen. `input_is_spent` says that standard input has
 * been read already. After a success, call session_close(). */
bool session_open(struct session *session, bool input_is_spent);

/* Plays a scene to its end. */
bool session_play(struct session *session, const struct mz_scene *scene);

/* Shows a panel, and returns the key that closed it. That is MZ_KEY_ESCAPE if
 * the session is over. */
enum mz_key session_ask(struct session *session, struct mz_panel *panel);

/* Whether there has been an interrupt or a failure. */
bool session_is_over(const struct session *session);

/* Writes the result of the game that has just ended, if that goes to a file. */
void session_save_result(struct session *session);

/* Writes the summary of a scene that has ended, for the scrollback or else for
 * a panel. */
void session_put_summary(const struct session *session,
    const struct mz_scene *scene, bool for_panel, struct mz_sink *out);

/* Ends a session's only game: saves the result and shows the summary. With
 * `offers_retry`, the full screen lets the player ask for the game again, and
 * the result is then true. */
bool session_end(
    struct session *session, const struct mz_scene *scene, bool offers_retry);

/* Prints what is due on the normal screen, and gives the keyboard and standard
 * output back. */
void session_close(struct session *session);

/* Makes a score for a game that has just ended. It borrows the seed, and so is
 * not to be freed. */
struct mz_score session_score(const char *mode, enum mz_outcome outcome,
    const struct mz_seed *seed, int64_t played);

#endif
