/* game/key.h: what a player can press, and how a game can end. */
#ifndef MZ_GAME_KEY_H
#define MZ_GAME_KEY_H

#include <stdbool.h>

/* Times are microseconds, on any clock that never goes back. */
#define MZ_SECOND 1000000

/* The arrows are in enum mz_dir order. */
enum mz_key {
	MZ_KEY_NONE, /* only time has passed */
	MZ_KEY_OTHER,
	MZ_KEY_UP,
	MZ_KEY_RIGHT,
	MZ_KEY_DOWN,
	MZ_KEY_LEFT,
	MZ_KEY_HINT,
	MZ_KEY_GUIDE,
	MZ_KEY_QUIT,
	MZ_KEY_INTERRUPT,
	MZ_KEY_SUSPEND,
	MZ_KEY_SPACE,
	MZ_KEY_ENTER,
	MZ_KEY_1,
	MZ_KEY_2,
	MZ_KEY_3,
	MZ_KEY_4,
	MZ_KEY_5,
	MZ_KEY_6,
	MZ_KEY_7,
	MZ_KEY_8,
	MZ_KEY_9,
	MZ_KEY_SHIFT_UP,
	MZ_KEY_SHIFT_RIGHT,
	MZ_KEY_SHIFT_DOWN,
	MZ_KEY_SHIFT_LEFT
};

static inline bool
mz_key_moves(enum mz_key key)
{
	return key >= MZ_KEY_UP && key < MZ_KEY_HINT;
}

static inline bool
mz_key_runs(enum mz_key key)
{
	return key >= MZ_KEY_SHIFT_UP;
}

enum mz_outcome { MZ_PLAYING, MZ_WON, MZ_CAUGHT, MZ_QUIT, MZ_INTERRUPTED };

#endif
