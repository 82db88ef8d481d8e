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

/* Names a file to remove, or none if NULL. The path is not copied. */
void term_rescue_file(const char *path);

/* Names a group of processes to kill, or none if 0. */
void term_rescue_group(pid_t group);

/* Names another group, which gets SIGTERM so that it can remove its files. */
void term_rescue_converter(pid_t group);

/* Sets the modes to restore on a terminal, or none if NULL. */
void term_rescue_modes(int fd, const struct termios *modes);

/* Says whether standard output's cursor is hidden, and so must be shown. */
void term_rescue_cursor(bool hidden);

/* Says whether standard output is on the alternate screen. */
void term_rescue_screen(bool alternate);

/* Blocks every signal, so that none can arrive between making a change and
 * registering its cleanup. Returns the old mask, for term_release_signals(). */
sigset_t term_hold_signals(void);
void term_release_signals(const sigset_t *before);

/* Sets a handler, unless the signal was ignored when the process began. */
void term_catch(int number, void (*handler)(int), struct sigaction *before);

#endif
