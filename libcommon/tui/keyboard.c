/* Raw mode and job control. The signal handler only sets a flag, and
 * term_wait() acts on it. */

/* SIGWINCH is outside POSIX.1-2008, so the BSDs hide it under _XOPEN_SOURCE. */
#undef _XOPEN_SOURCE
#define _DEFAULT_SOURCE

#include "tui/keyboard.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/select.h>
#include <unistd.h>

#include "base/number.h"
#include "base/system.h"
#include "tui/keys.h"
#include "tui/rescue.h"

enum signal_index { INTERRUPT, STOP, CONTINUE, RESIZE, SIGNALS };

static const int signals[SIGNALS] = { SIGINT, SIGTSTP, SIGCONT, SIGWINCH };
static volatile sig_atomic_t pending[SIGNALS];

static void
note_signal(int number)
{
	for (size_t i = 0; i < SIGNALS; i++)
		if (signals[i] == number)
			pending[i] = 1;
}

int
term_open_tty(int flags)
{
	int fd = open("/dev/tty", flags | O_NOCTTY);
	const char *name = fd < 0 ? ttyname(STDERR_FILENO) : NULL;

	return name != NULL ? open(name, flags | O_NOCTTY) : fd;
}

bool
term_is_free(int fd)
{
	struct termios modes;

	return tcgetpgrp(fd) == getpgrp() && tcgetattr(fd, &modes) == 0 &&
	    modes.c_lflag & ICANON;
}

static void
set_modes(int fd, const struct termios *modes)
{
	while (tcsetattr(fd, TCSANOW, modes) != 0 && errno == EINTR)
		continue;
}

/* In the background, tcdrain() stops the job until it is brought forward. Until
 * then the terminal's modes are the shell's, and must be left alone. */
static void
await_foreground(int fd)
{
	while (tcdrain(fd) != 0 && errno == EINTR)
		continue;
}

/* The cleanup is registered before entering the alternate screen, and cancelled
 * after leaving it, so that a signal at any moment restores the screen. */
static void
switch_screen(bool to_alternate)
{
	if (!to_alternate)
		term_write_escape(TERM_NORMAL_SCREEN);
	term_rescue_begin()->on_alternate_screen = to_alternate;
	term_rescue_end();
	if (to_alternate)
		term_write_escape(TERM_ALTERNATE_SCREEN);
}

/* Output is left cooked, so that a newline still starts a line. */
static void
enter_raw_mode(struct term_keyboard *keyboard)
{
	struct termios raw = keyboard->cooked;

	if (keyboard->is_terminal) {
		struct term_rescue *rescue;

		await_foreground(keyboard->fd);
		raw.c_lflag &=
		    ~(tcflag_t)(ICANON | ECHO | ECHONL | ISIG | IEXTEN);
		if (keyboard->keeps_signal_keys)
			raw.c_lflag |= keyboard->cooked.c_lflag & ISIG;
		raw.c_iflag &= ~(tcflag_t)(IXON | ICRNL | INLCR | IGNCR);
		raw.c_cc[VMIN] = 1;
		raw.c_cc[VTIME] = 0;
		rescue = term_rescue_begin();
		rescue->terminal = keyboard->fd;
		rescue->modes = &keyboard->cooked;
		term_rescue_end();
		set_modes(keyboard->fd, &raw);
	}
	if (keyboard->on_alternate_screen)
		switch_screen(true);
	if (keyboard->cursor_hidden)
		term_hide_cursor(keyboard);
}

static void
leave_raw_mode(const struct term_keyboard *keyboard)
{
	if (keyboard->on_alternate_screen)
		switch_screen(false);
	if (keyboard->cursor_hidden) {
		term_write_escape(TERM_SHOW_CURSOR);
		term_rescue_begin()->cursor_hidden = false;
		term_rescue_end();
	}
	if (keyboard->is_terminal) {
		set_modes(keyboard->fd, &keyboard->cooked);
		term_rescue_begin()->modes = NULL;
		term_rescue_end();
	}
}

void
term_start(struct term_keyboard *keyboard, int fd)
{
	*keyboard = (struct term_keyboard){ .fd = fd };
	await_foreground(fd);
	keyboard->is_terminal = tcgetattr(fd, &keyboard->cooked) == 0;
	for (size_t i = 0; i < SIGNALS; i++) {
		pending[i] = 0;
		term_catch(signals[i], note_signal, &keyboard->old_actions[i]);
	}
	enter_raw_mode(keyboard);
}

void
term_hide_cursor(struct term_keyboard *keyboard)
{
	keyboard->cursor_hidden = true;
	term_rescue_begin()->cursor_hidden = true;
	term_rescue_end();
	term_write_escape(TERM_HIDE_CURSOR);
}

void
term_use_alternate_screen(struct term_keyboard *keyboard, bool use)
{
	if (use != keyboard->on_alternate_screen)
		switch_screen(use);
	keyboard->on_alternate_screen = use;
}

void
term_discard(const struct term_keyboard *keyboard)
{
	if (keyboard->is_terminal)
		tcflush(keyboard->fd, TCIFLUSH);
}

/* Stops until SIGCONT. For Ctrl+Z the whole job must stop, or the shell would
 * wait on the rest of a pipeline. */
static void
stop_process(struct term_keyboard *keyboard, bool whole_job)
{
	struct sigaction ours;

	leave_raw_mode(keyboard);
	sigaction(SIGTSTP, &keyboard->old_actions[STOP], &ours);
	kill(whole_job ? 0 : getpid(), SIGTSTP);
	sigaction(SIGTSTP, &ours, NULL);
	enter_raw_mode(keyboard);
	pending[CONTINUE] = 0;
}

void
term_suspend(struct term_keyboard *keyboard)
{
	stop_process(keyboard, tcgetpgrp(keyboard->fd) == getpgrp());
}

static bool
is_special(const struct term_keyboard *keyboard, size_t which, char byte)
{
	const cc_t special = keyboard->cooked.c_cc[which];

	return special != _POSIX_VDISABLE && special == (cc_t)byte;
}

/* Translates the special characters in the bytes just read: see
 * `obeys_stty`. */
static void
translate_special_keys(
    const struct term_keyboard *keyboard, char *bytes, size_t size)
{
	if (!keyboard->is_terminal || !(keyboard->cooked.c_lflag & ISIG))
		return;
	for (size_t i = 0; i < size; i++) {
		if (is_special(keyboard, VINTR, bytes[i]))
			bytes[i] = MZ_CTRL_C;
		else if (is_special(keyboard, VSUSP, bytes[i]))
			bytes[i] = MZ_CTRL_Z;
		else if (is_special(keyboard, VQUIT, bytes[i]))
			raise(SIGQUIT);
	}
}

static bool
take_signal(enum signal_index which)
{
	if (pending[which] == 0)
		return false;
	pending[which] = 0;
	return true;
}

/* Signals are blocked from the test of `pending` until pselect() waits, so that
 * none is missed. On macOS, poll() cannot wait on a terminal. */
static int
await_input(int fd, int64_t timeout)
{
	const struct timespec limit = { .tv_sec = (time_t)(timeout / MZ_SECOND),
		.tv_nsec = (long)(timeout % MZ_SECOND * 1000) };
	sigset_t old_mask = term_hold_signals();
	fd_set ready;
	int count = 0;

	FD_ZERO(&ready);
	if (fd >= 0)
		FD_SET(fd, &ready);
	if (!(pending[INTERRUPT] || pending[STOP] || pending[CONTINUE] ||
		pending[RESIZE]))
		count = pselect(fd + 1, &ready, NULL, NULL,
		    timeout < 0 ? NULL : &limit, &old_mask);
	if (count < 0 && errno == EINTR)
		count = 0;
	sigprocmask(SIG_SETMASK, &old_mask, NULL);
	return count;
}

enum term_event
term_wait(
    struct term_keyboard *keyboard, int64_t timeout, char *bytes, size_t *size)
{
	size_t room = *size;
	int ready = await_input(room > 0 ? keyboard->fd : -1, timeout);
	ssize_t got;

	*size = 0;
	if (take_signal(INTERRUPT))
		return TERM_INTERRUPTED;
	if (take_signal(STOP)) {
		stop_process(keyboard, false);
		return TERM_RESUMED;
	}
	if (take_signal(CONTINUE)) {
		enter_raw_mode(keyboard);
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
	if (keyboard->obeys_stty)
		translate_special_keys(keyboard, bytes, *size);
	return got > 0 ? TERM_BYTES : TERM_ENDED;
}

void
term_keep_signal_keys(struct term_keyboard *keyboard)
{
	keyboard->keeps_signal_keys = true;
	enter_raw_mode(keyboard);
}

void
term_stop(struct term_keyboard *keyboard)
{
	term_discard(keyboard);
	leave_raw_mode(keyboard);
	for (size_t i = 0; i < SIGNALS; i++)
		sigaction(signals[i], &keyboard->old_actions[i], NULL);
}
