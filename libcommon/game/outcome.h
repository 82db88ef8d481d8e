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

#endif
