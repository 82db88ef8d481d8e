/* round.h: one game in one maze, from its rules to its score. */
#ifndef MAZE_PLAY_ROUND_H
#define MAZE_PLAY_ROUND_H

#include "game/full_screen/ui.h"
#include "game/screen/plain.h"
#include "session.h"

/* Set the fields down to `subtitle`, and zero the rest. */
struct round {
	const struct mz_maze *maze;
	struct cli_game options;
	uint64_t limit;		    /* in seconds, or 0 */
	const struct mz_seed *seed; /* from --seed, so it may be none */
	const char *warning, *title, *subtitle; /* any may be NULL */

	struct mz_game game;
	struct mz_replay ghost;
	bool has_ghost;
	struct mz_sketched_game sketched;
	struct mz_game_ui ui;
	struct mz_scene scene;
};

/* Looks up the best recorded run of the round's maze, to race against. */
bool round_find_ghost(struct round *round, struct mz_error *err);

/* Plays in a session that is open, records the game, and fills in the session's
 * result. The scene can then show the ending, and the round may be played
 * again. Free the round whether or not this succeeds. */
bool round_play(struct round *round, struct session *session);
void round_free(struct round *round);

#endif
