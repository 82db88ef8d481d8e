/* tui/keys.h: decodes the bytes from a terminal into keys. */
#ifndef MZ_TUI_KEYS_H
#define MZ_TUI_KEYS_H

#include "base/number.h"

#define MZ_CTRL_C '\003'
#define MZ_CTRL_Z '\032'

/* Two presses closer than this are taken for auto-repeat. It is longer than a
 * keyboard's delay before it starts to repeat. */
#define MZ_REPEAT_GAP (MZ_SECOND / 10 * 7)

#define MZ_ARROWS 4U

/* A printable key is its ASCII character, in lower case. The arrows go
 * clockwise from up, as enum mz_dir does, and then again with Shift. */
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

/* Decodes and consumes the first key in `bytes`. An escape sequence is consumed
 * whole, known or not. If the bytes stop partway through one, nothing is
 * consumed and the result is MZ_KEY_NONE, unless `stale` says that no more is
 * coming. */
enum mz_key mz_take_key(struct mz_text *bytes, bool stale);

/* Consumes a vi key, if one comes first, and else returns MZ_KEY_NONE. h, j, k
 * and l are the arrows, their capitals are the arrows with Shift, and i is
 * decoded as 'h', the hint key. */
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
