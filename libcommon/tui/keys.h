/* tui/keys.h: bytes from a terminal become keys. */
#ifndef MZ_TUI_KEYS_H
#define MZ_TUI_KEYS_H

#include "base/number.h"
#include "base/text.h"

#define MZ_CTRL_C '\003'
#define MZ_CTRL_Z '\032'

/* This is longer than a keyboard takes to start repeating a key that is held.
 */
#define MZ_REPEAT_GAP (MZ_SECOND / 10 * 7)

/* A key that prints is its ASCII character, in lower case. */
enum mz_key {
	MZ_KEY_NONE, /* only time has passed */
	MZ_KEY_OTHER = 128,
	MZ_KEY_ENTER,
	MZ_KEY_INTERRUPT,
	MZ_KEY_SUSPEND,
	MZ_KEY_END_OF_INPUT,
	MZ_KEY_UP,
	MZ_KEY_RIGHT,
	MZ_KEY_DOWN,
	MZ_KEY_LEFT,
	MZ_KEY_SHIFT_UP,
	MZ_KEY_SHIFT_RIGHT,
	MZ_KEY_SHIFT_DOWN,
	MZ_KEY_SHIFT_LEFT,
	MZ_KEY_ESCAPE
};

/* Takes the first key off some bytes. An escape sequence is taken whole, known
 * or not. If the bytes stop partway through one, nothing is taken and the
 * result is MZ_KEY_NONE, unless `stale` says that no more is coming. */
enum mz_key mz_take_key(struct mz_text *bytes, bool stale);

/* Takes a key of vi's, if one comes first: h, j, k and l are the arrows, in
 * capitals with Shift, and i stands in for h. Else it returns MZ_KEY_NONE. */
enum mz_key mz_take_vi_key(struct mz_text *bytes);

/* Returns the arrow that w, a, s or d stands for, or else the key itself. */
enum mz_key mz_wasd_as_arrow(enum mz_key key);

static inline bool
mz_key_is_arrow(enum mz_key key)
{
	return key >= MZ_KEY_UP && key <= MZ_KEY_SHIFT_LEFT;
}

static inline bool
mz_key_quits(enum mz_key key)
{
	return key == 'q' || key == MZ_KEY_END_OF_INPUT;
}

#endif
