/* tui/keyboard.h: raw mode, reading bytes, and the signals for interrupt,
 * suspend and resize. Only one keyboard may be started at a time. A terminal is
 * raw from start to stop, except while the process is suspended. */
#ifndef MZ_TUI_KEYBOARD_H
#define MZ_TUI_KEYBOARD_H

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <termios.h>

struct term_keyboard {
	int fd;
	bool is_terminal, cursor_hidden, on_alternate_screen, keeps_signal_keys;

	/* If the caller sets this, the terminal's own interrupt and suspend
	 * characters arrive as Ctrl+C and Ctrl+Z, and its quit character raises
	 * SIGQUIT. The original takes no notice of them. */
	bool obeys_stty;
	int error; /* errno, if a pipe or file of keys could not be read */
	struct termios cooked;
	struct sigaction old_actions[4];
};

enum term_event {
	TERM_TIMEOUT,
	TERM_BYTES,
	TERM_ENDED, /* no more will come */
	TERM_INTERRUPTED,
	TERM_RESIZED,
	TERM_RESUMED /* after being stopped; the screen may hold anything */
};

/* Opens the user's terminal, for when the standard descriptors are redirected.
 * Returns -1 if there is none. */
int term_open_tty(int flags);

/* Whether this job has the terminal to itself: it is in the foreground, and no
 * other program, such as a pager, has taken the keyboard. */
bool term_is_free(int fd);

void term_start(struct term_keyboard *keyboard, int fd);

/* Lets Ctrl+C and Ctrl+Z raise their signals, as in a cooked terminal. */
void term_keep_signal_keys(struct term_keyboard *keyboard);
void term_hide_cursor(struct term_keyboard *keyboard);

/* Enters or leaves the alternate screen on standard output. It is also left
 * while the process is suspended, and by term_stop(). */
void term_use_alternate_screen(struct term_keyboard *keyboard, bool use);

/* Throws away what has been typed and not read. Only terminals have any. */
void term_discard(const struct term_keyboard *keyboard);

/* Waits for up to `timeout` microseconds, or without limit if that is negative.
 * *size is the capacity of `bytes` on entry, and the number read on return.
 * With a capacity of 0, it only waits. It reads from the descriptor itself, so
 * no buffer can hide a key. */
enum term_event term_wait(
    struct term_keyboard *keyboard, int64_t timeout, char *bytes, size_t *size);

/* Does what Ctrl+Z does in a cooked terminal, and returns after `fg`. */
void term_suspend(struct term_keyboard *keyboard);

/* Restores the terminal's modes, the cursor and the signal handlers. Unread
 * keys are discarded, so that the shell does not get them. */
void term_stop(struct term_keyboard *keyboard);

#endif
