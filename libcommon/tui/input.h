/* tui/input.h: a queue of keys from a terminal or a pipe, with timeouts. Only
 * one input may be started at a time. A terminal is raw from start to stop,
 * except while the process is suspended. */
#ifndef MZ_TUI_INPUT_H
#define MZ_TUI_INPUT_H

#include <signal.h>
#include <termios.h>

#include "base/error.h"
#include "tui/keys.h"

struct mz_input {
	int fd;
	int error; /* errno, if a pipe or file of keys could not be read */
	bool is_terminal, cursor_hidden, on_alternate_screen, keeps_signal_keys;
	struct termios cooked;
	struct sigaction old_actions[4];

	/* If the caller sets this, the terminal's own interrupt and suspend
	 * characters arrive as Ctrl+C and Ctrl+Z, and its quit character raises
	 * SIGQUIT. The original takes no notice of them. */
	bool obeys_stty;

	char typed[4096]; /* read, and not yet taken */
	size_t first, count;
	int64_t typed_at;
	bool any_typed, ended;
	bool has_vi_keys; /* the caller may set this: see mz_take_vi_key() */

	/* The caller clears these once it has drawn the screen again. */
	bool resumed, resized;
	int64_t time_suspended;
};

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

/* keyboard.c: raw mode, reading bytes, and the signals for interrupt, suspend
 * and resize. */

/* Takes over the keyboard on `fd`, until mz_input_stop(). That restores the
 * terminal's modes, the cursor and the signal handlers, and discards unread
 * keys, so that the shell does not get them. */
void mz_input_start(struct mz_input *input, int fd);
void mz_input_stop(struct mz_input *input, struct mz_error *err);

/* Throws away what has been typed at a terminal. A pipe's keys are kept. */
void mz_input_discard(struct mz_input *input);

/* Opens the user's terminal, for when the standard descriptors are redirected.
 * Returns -1 if there is none. */
int term_open_tty(int flags);

/* Whether this job has the terminal to itself: it is in the foreground, and no
 * other program, such as a pager, has taken the keyboard. */
bool term_is_free(int fd);

/* Lets Ctrl+C and Ctrl+Z raise their signals, as in a cooked terminal. */
void term_keep_signal_keys(struct mz_input *input);
void term_hide_cursor(struct mz_input *input);

/* Enters or leaves the alternate screen on standard output. It is also left
 * while the process is suspended, and by mz_input_stop(). */
void term_use_alternate_screen(struct mz_input *input, bool use);

/* Does what Ctrl+Z does in a cooked terminal, and returns after `fg`. */
void term_suspend(struct mz_input *input);

enum term_event { TERM_TIMEOUT, TERM_INTERRUPTED, TERM_CHANGED };

/* Waits once, for up to `timeout` microseconds, or without limit if that is
 * negative, and queues at most `max_bytes`. It reads from the descriptor
 * itself, so no buffer can hide a key. TERM_CHANGED means that the input has
 * more bytes, or has ended, resumed or been resized. */
enum term_event term_wait(
    struct mz_input *input, int64_t timeout, size_t max_bytes);

#endif
