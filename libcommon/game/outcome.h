/* game/outcome.h: how a game can end. */
#ifndef MZ_GAME_OUTCOME_H
#define MZ_GAME_OUTCOME_H

enum mz_outcome {
	MZ_PLAYING,
	MZ_WON,
	MZ_CAUGHT,
	MZ_TIMED_OUT,
	MZ_QUIT,
	MZ_INTERRUPTED
};

/* Returns the word that results have for it, or NULL for MZ_PLAYING. */
const char *mz_outcome_name(enum mz_outcome outcome);

#endif
