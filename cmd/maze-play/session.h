/* session.h: the keyboard and the screen that the games of one run share,
 * whether they are mazes, the quiz or the menu. */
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

	/* Standard output is redirected to the terminal for the session if the
	 * keys come from there, or if the caller sets `reserves_output`.
	 * `saved_stdout` then holds the original descriptor. */
	bool reserves_output, is_redirected;
	int saved_stdout;

	bool has_full_screen;  /* whether mazes use the full screen */
	struct mz_sink result; /* the JSON for the last game */

	/* This is printed once the alternate screen has been left. */
	struct mz_sink scrollback;

	/* Why a score, or the campaign's progress, could not be saved. */
	struct mz_error score_error, progress_error;
};

/* Finds a keyboard and a screen. `stdin_is_used` says that standard input has
 * been read already. After a success, call session_close(). */
bool session_open(struct session *session, bool stdin_is_used);

/* Plays a scene to its end. */
bool session_play(struct session *session, const struct mz_scene *scene);

/* Shows a panel, and returns the key that closed it. That is MZ_KEY_ESCAPE if
 * the session is over. */
enum mz_key session_ask(struct session *session, struct mz_panel *panel);

/* Whether there has been an interrupt or a failure. */
bool session_is_over(const struct session *session);

/* Writes the result of the game that has just ended, if that goes to a file. */
void session_save_result(struct session *session);

/* Writes the summary of a scene that has ended, for a panel if `for_panel`, and
 * otherwise for the scrollback. */
void session_put_summary(const struct session *session,
    const struct mz_scene *scene, bool for_panel, struct mz_sink *out);

/* Ends a single game: saves the result and shows the summary. With
 * `offers_retry`, the full screen lets the player ask to play again. Returns
 * whether they did. */
bool session_end(
    struct session *session, const struct mz_scene *scene, bool offers_retry);

/* Leaves the alternate screen, prints the scrollback, restores the keyboard and
 * standard output, and prints any result that goes there. */
void session_close(struct session *session);

/* Makes a score for a game that has just ended. It borrows the seed, and so is
 * not to be freed. */
struct mz_score session_score(const char *mode, enum mz_outcome outcome,
    const struct mz_seed *seed, int64_t played);

#endif
