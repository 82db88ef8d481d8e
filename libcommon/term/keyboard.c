/* SIGWINCH is outside POSIX.1-2008, and the BSDs hide it if that is asked for.
 */
#undef _XOPEN_SOURCE
#define _DEFAULT_SOURCE

#include "term/keyboard.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

#include "base/system.h"
#include "term/rescue.h"

enum heard { INTERRUPT, STOP, CONTINUE, RESIZE, SIGNALS };

static const int signals[SIGNALS] = { SIGINT, SIGTSTP, SIGCONT, SIGWINCH };
static volatile sig_atomic_t heard[SIGNALS];

static void
hear(int number)
{
	for (size_t i = 0; i < SIGNALS; i++)
		if (signals[i] == number)
			heard[i] = 1;
}

int
term_open_tty(int flags)
{
	int fd = open("/dev/tty", flags | O_NOCTTY);
	const char *name = fd < 0 ? ttyname(STDERR_FILENO) : NULL;

	return name != NULL ? open(name, flags | O_NOCTTY) : fd;
}

/* If the terminal has gone there is nobody to tell, so failures are let be. */
static void
tell_terminal(const char *escape)
{
	while (
	    write(STDOUT_FILENO, escape, strlen(escape)) < 0 && errno == EINTR)
		continue;
}

static void
set_modes(int fd, const struct termios *modes)
{
	while (tcsetattr(fd, TCSANOW, modes) != 0 && errno == EINTR)
		continue;
}

/* In the background, tcdrain() stops the job until it is brought forward. Until
 * then the terminal's modes are the shell's, to be neither saved nor rescued.
 */
static void
await_foreground(int fd)
{
	while (tcdrain(fd) != 0 && errno == EINTR)
		continue;
}

/* Output is left cooked, so that a newline still starts a line. */
static void
take_over(struct term_keyboard *keyboard)
{
	struct termios raw = keyboard->cooked;

	if (keyboard->is_terminal) {
		await_foreground(keyboard->fd);
		raw.c_lflag &=
		    ~(tcflag_t)(ICANON | ECHO | ECHONL | ISIG | IEXTEN);
		raw.c_iflag &= ~(tcflag_t)(IXON | ICRNL | INLCR | IGNCR);
		raw.c_cc[VMIN] = 1;
		raw.c_cc[VTIME] = 0;
		term_rescue_modes(keyboard->fd, &keyboard->cooked);
		set_modes(keyboard->fd, &raw);
	}
	if (keyboard->cursor_hidden)
		term_hide_cursor(keyboard);
}

static void
give_back(const struct term_keyboard *keyboard)
{
	if (keyboard->cursor_hidden) {
		tell_terminal(TERM_SHOW_CURSOR);
		term_rescue_cursor(false);
	}
	if (keyboard->is_terminal) {
		set_modes(keyboard->fd, &keyboard->cooked);
		term_rescue_modes(-1, NULL);
	}
}

void
term_start(struct term_keyboard *keyboard, int fd)
{
	*keyboard = (struct term_keyboard){ .fd = fd };
	await_foreground(fd);
	keyboard->is_terminal = tcgetattr(fd, &keyboard->cooked) == 0;
	for (size_t i = 0; i < SIGNALS; i++) {
		heard[i] = 0;
		term_catch(signals[i], hear, &keyboard->before[i]);
	}
	take_over(keyboard);
}

void
term_hide_cursor(struct term_keyboard *keyboard)
{
	keyboard->cursor_hidden = true;
	term_rescue_cursor(true);
	tell_terminal(TERM_HIDE_CURSOR);
}

void
term_discard(const struct term_keyboard *keyboard)
{
	if (keyboard->is_terminal)
		tcflush(keyboard->fd, TCIFLUSH);
}

/* The whole job is stopped, or the shell would wait on the rest of a pipeline.
 */
static void
stop_process(struct term_keyboard *keyboard, bool whole_job)
{
	struct sigaction ours;

	give_back(keyboard);
	sigaction(SIGTSTP, &keyboard->before[STOP], &ours);
	kill(whole_job ? 0 : getpid(), SIGTSTP);
	sigaction(SIGTSTP, &ours, NULL);
	take_over(keyboard);
	heard[CONTINUE] = 0;
}

void
term_suspend(struct term_keyboard *keyboard)
{
	stop_process(keyboard, tcgetpgrp(keyboard->fd) == getpgrp());
}

static bool
take_signal(enum heard which)
{
	bool was_heard = heard[which] != 0;

	if (was_heard)
		heard[which] = 0;
	return was_heard;
}

/* Signals are held from the look at the flags until pselect() is waiting.
 * poll() would not do: on macOS it cannot wait on a terminal. */
static int
await(int fd, int64_t timeout)
{
	const struct timespec limit = { .tv_sec = (time_t)(timeout / 1000000),
		.tv_nsec = (long)(timeout % 1000000 * 1000) };
	sigset_t usual = term_hold_signals();
	fd_set ready;
	int count = 0;

	FD_ZERO(&ready);
	if (fd >= 0)
		FD_SET(fd, &ready);
	if (!(heard[INTERRUPT] || heard[STOP] || heard[CONTINUE] ||
		heard[RESIZE]))
		count = pselect(fd + 1, &ready, NULL, NULL,
		    timeout < 0 ? NULL : &limit, &usual);
	if (count < 0 && errno == EINTR)
		count = 0;
	term_release_signals(&usual);
	return count;
}

enum term_event
term_wait(
    struct term_keyboard *keyboard, int64_t timeout, char *bytes, size_t *size)
{
	size_t room = *size;
	int ready = await(room > 0 ? keyboard->fd : -1, timeout);
	ssize_t got;

	*size = 0;
	if (take_signal(INTERRUPT))
		return TERM_INTERRUPTED;
	if (take_signal(STOP)) {
		stop_process(keyboard, false);
		return TERM_RESUMED;
	}
	if (take_signal(CONTINUE)) {
		take_over(keyboard);
		return TERM_RESUMED;
	}
	if (take_signal(RESIZE))
		return TERM_RESIZED;
	if (ready <= 0)
		return ready == 0 ? TERM_TIMEOUT : TERM_ENDED;
	got = mz_sys_read(keyboard->fd, bytes, room);
	if (got < 0 && (errno == EINTR || errno == EAGAIN))
		return TERM_TIMEOUT;
	if (got < 0 && errno != EBADF && !keyboard->is_terminal)
		keyboard->error = errno;
	*size = got > 0 ? (size_t)got : 0;
	return got > 0 ? TERM_BYTES : TERM_ENDED;
}

void
term_stop(struct term_keyboard *keyboard)
{
	term_discard(keyboard);
	give_back(keyboard);
	for (size_t i = 0; i < SIGNALS; i++)
		sigaction(signals[i], &keyboard->before[i], NULL);
}
