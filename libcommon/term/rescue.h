/* term/rescue.h: what is put right if a signal ends the process.
 * The handler does only that, and then dies by the same signal. It cannot wait
 * for the main loop, which may be blocked or be what has faulted. */
#ifndef TERM_RESCUE_H
#define TERM_RESCUE_H

#include <signal.h>
#include <stdbool.h>
#include <termios.h>

#define TERM_HIDE_CURSOR "\033[?25l"
#define TERM_SHOW_CURSOR "\033[?25h"

/* A file to remove; NULL for none. The path must outlive the request. */
void term_rescue_file(const char *path);

/* Modes to give back to a terminal; NULL for none. */
void term_rescue_modes(int fd, const struct termios *modes);

/* Whether to show the cursor on standard output. */
void term_rescue_cursor(bool hidden);

/* Holds every signal back, so that a change and its rescue go together. */
sigset_t term_hold_signals(void);
void term_release_signals(const sigset_t *before);

/* Sets a handler, unless the signal was ignored when the process began. */
void term_catch(int number, void (*handler)(int), struct sigaction *before);

#endif
