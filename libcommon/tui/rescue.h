/* tui/rescue.h: cleans up if a signal ends the process. The handler restores
 * the terminal, removes a temporary file and kills a child, and then dies by
 * the same signal. It cannot leave the work to the main loop, which may be
 * blocked or may itself have faulted. */
#ifndef MZ_TUI_RESCUE_H
#define MZ_TUI_RESCUE_H

#include <signal.h>
#include <stdbool.h>
#include <sys/types.h>
#include <termios.h>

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

#endif
