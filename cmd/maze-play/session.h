/* session.h: one sitting at the keyboard, be it at a maze or at the quiz. */
#ifndef MAZE_PLAY_SESSION_H
#define MAZE_PLAY_SESSION_H

#include "game/outcome.h"
#include "game/scores/score.h"
#include "options.h"
#include "tui/loop.h"

struct session {
	struct cli_run *run;
	const struct play_args *args;
	struct mz_loop loop;
	struct mz_sink result; /* for the game to fill in, once it is over */
	struct mz_error unrecorded; /* why the score could not be kept */
};

/* Finds a keyboard, and plays the scene to its end. `input_is_spent` says that
 * standard input has been read already. After a success, call session_end(). */
bool session_play(
    struct session *session, const struct mz_scene *scene, bool input_is_spent);

/* Writes the result, shows the ending, and gives the keyboard back. */
void session_end(struct session *session, const struct mz_scene *scene);

/* Makes a score for a game that has just ended. It borrows the seed, and so is
 * not to be freed. */
struct mz_score session_score(const char *mode, enum mz_outcome outcome,
    const struct mz_seed *seed, int64_t played);

#endif
