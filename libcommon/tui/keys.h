/* tui/keys.h: bytes from a terminal become keys. */
#ifndef MZ_TUI_KEYS_H
#define MZ_TUI_KEYS_H

#include "base/text.h"
#include "game/key.h"

/* Takes the first key off some bytes. An escape sequence is taken whole, known
 * or not. If the bytes stop partway through one, nothing is taken and the
 * result is MZ_KEY_NONE, unless `stale` says that no more is coming. */
enum mz_key mz_take_key(struct mz_text *bytes, bool stale);

/* How long to wait for the rest of an unfinished sequence. A lone Esc is a key
 * that people press, so it gets only a moment. */
static inline int64_t
mz_key_patience(struct mz_text bytes)
{
	return bytes.len == 1 ? MZ_SECOND / 20 : MZ_SECOND;
}

#endif
