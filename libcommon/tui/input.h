/* tui/input.h: a queue of keys from a terminal or a pipe, with timeouts. */
#ifndef MZ_TUI_INPUT_H
#define MZ_TUI_INPUT_H

#include "base/error.h"
#include "tui/keyboard.h"
#include "tui/keys.h"

struct mz_input {
	struct term_keyboard keyboard;
	char typed[4096]; /* read, and not yet taken */
	size_t first, count;
	int64_t typed_at;
	bool any_typed, ended;
	bool has_vi_keys; /* the caller may set this: see mz_take_vi_key() */

	/* The caller clears these once it has drawn the screen again. */
	bool resumed, resized;
	int64_t time_suspended;
};

/* Takes over the keyboard on `fd`, until mz_input_stop(). */
void mz_input_start(struct mz_input *input, int fd);
void mz_input_stop(struct mz_input *input, struct mz_error *err);

/* The time on a clock that stands still while the process is suspended. */
int64_t mz_input_clock(const struct mz_input *input);

/* Returns the next key, or MZ_KEY_NONE once the time is up or anything else
 * happens. */
enum mz_key mz_input_key(struct mz_input *input, int64_t timeout);

/* Waits, and queues what is typed for later. Auto-repeats of `cause`, the key
 * that began the pause, are dropped: held down for a second, it would queue up
 * a quarter of a minute of pauses. Returns MZ_KEY_INTERRUPT or MZ_KEY_NONE. */
enum mz_key mz_input_pause(
    struct mz_input *input, int64_t timeout, enum mz_key cause);

/* Writes a question, and takes one byte as its answer, in lower case. Returns
 * -1 for an interrupt or the end of input. */
int mz_input_ask(
    struct mz_input *input, struct mz_sink *out, const char *question);

/* Waits briefly, and returns whether the input has already ended. */
bool mz_input_is_empty(struct mz_input *input);

/* Throws away what has been typed at a terminal. A pipe's keys are kept. */
void mz_input_discard(struct mz_input *input);

#endif
