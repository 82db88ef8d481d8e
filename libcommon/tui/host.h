/* tui/host.h: all that tui/ asks of the system. host.c has the clock, entropy,
 * and the terminal's size and abilities. */
#ifndef MZ_TUI_HOST_H
#define MZ_TUI_HOST_H

#include <signal.h>
#include <termios.h>

#include "base/alloc.h"
#include "tui/keys.h"

/* Returns microseconds on a clock that never goes back. */
int64_t term_now(void);
void term_sleep(int64_t microseconds);

uint32_t term_entropy(void);

/* The size comes from COLUMNS and LINES, else from the window, else is 80 by
 * 24. For anything but a terminal it is 0 by 0, and the result is false. */
bool term_size(int fd, uint32_t *columns, uint32_t *rows);

bool term_is_dumb(void);

/* Whether TERM is set and not empty. */
bool term_is_named(void);

/* Colour needs a terminal that has some, and NO_COLOR unset or empty. */
bool term_wants_color(int fd);

/* Whether `fd` is a terminal that is known to lack the 256 colours. */
bool term_has_few_colors(int fd);

/* Whether the locale is UTF-8. As in Python, the C locale counts as that, and
 * so does one that is not installed. */
bool term_is_utf8(void);

/* rescue.c: cleans up if a signal ends the process. The handler restores
 * the terminal, removes a temporary file and kills a child, and then dies by
 * the same signal. It cannot leave the work to the main loop, which may be
 * blocked or may itself have faulted. */

#define TERM_HIDE_CURSOR "\033[?25l"
#define TERM_SHOW_CURSOR "\033[?25h"

/* The screen is cleared before it is left, for a terminal that has only one. */
#define TERM_ALTERNATE_SCREEN "\033[?1049h"
#define TERM_NORMAL_SCREEN "\033[0m\033[H\033[J\033[?1049l"

/* Writes straight to standard output, and is safe in a signal handler. A
 * failure is ignored: if the terminal has gone, there is nobody to tell. */
void term_write_escape(const char *escape);

/* What the handler must undo. A field that is zero asks for nothing. */
struct term_rescue {
	const char *file; /* to remove; the path is not copied */

	/* These are groups of processes. An agent is killed, and a converter
	 * gets SIGTERM so that it can remove its files. */
	pid_t agent, converter;

	const struct termios *modes; /* to restore on `terminal`; not copied */
	int terminal;
	bool cursor_hidden, on_alternate_screen; /* on standard output */

	sigset_t old_mask; /* from before term_rescue_begin() */
};

/* Returns the record to change, and blocks every signal until
 * term_rescue_end(), so that none can arrive between making a change and
 * registering its cleanup. */
struct term_rescue *term_rescue_begin(void);
void term_rescue_end(void);

/* Blocks every signal, and returns the old mask. */
sigset_t term_hold_signals(void);

/* Sets a handler, unless the signal was ignored when the process began. */
void term_catch(int number, void (*handler)(int), struct sigaction *before);

/* keyboard.c: a queue of keys from a terminal or a pipe, with timeouts. Only
 * one input may be started at a time. A terminal is raw from start to stop,
 * except while the process is suspended. */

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

/* Takes over the keyboard on `fd`, until mz_input_stop(). That restores the
 * terminal's modes, the cursor and the signal handlers, and discards unread
 * keys, so that the shell does not get them. With `keeps_signal_keys`, Ctrl+C
 * and Ctrl+Z raise their signals, as in a cooked terminal. */
void mz_input_start(struct mz_input *input, int fd, bool keeps_signal_keys);
void mz_input_stop(struct mz_input *input, struct mz_error *err);

/* Throws away what has been typed at a terminal. A pipe's keys are kept. */
void mz_input_discard(struct mz_input *input);

/* Opens the user's terminal, for when the standard descriptors are redirected.
 * Returns -1 if there is none. */
int term_open_tty(int flags);

/* Whether this job has the terminal to itself: it is in the foreground, and no
 * other program, such as a pager, has taken the keyboard. */
bool term_is_free(int fd);

void term_hide_cursor(struct mz_input *input);

/* Enters or leaves the alternate screen on standard output. It is also left
 * while the process is suspended, and by mz_input_stop(). */
void term_use_alternate_screen(struct mz_input *input, bool use);

#endif
