/* Raw mode, job control and the queue of keys. The signal handler only sets a
 * flag, and wait_once() acts on it. */

/* SIGWINCH is outside POSIX.1-2008, so the BSDs hide it under _XOPEN_SOURCE. */
#undef _XOPEN_SOURCE
#define _DEFAULT_SOURCE

#include "tui/host.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/select.h>
#include <unistd.h>

enum term_event { TERM_TIMEOUT, TERM_INTERRUPTED, TERM_CHANGED };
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
enter_raw_mode(struct mz_input *input)
{
	struct termios raw = input->cooked;

	if (input->is_terminal) {
		struct term_rescue *rescue;

		await_foreground(input->fd);
		raw.c_lflag &=
		    ~(tcflag_t)(ICANON | ECHO | ECHONL | ISIG | IEXTEN);
		if (input->keeps_signal_keys)
			raw.c_lflag |= input->cooked.c_lflag & ISIG;
		raw.c_iflag &= ~(tcflag_t)(IXON | ICRNL | INLCR | IGNCR);
		raw.c_cc[VMIN] = 1;
		raw.c_cc[VTIME] = 0;
		rescue = term_rescue_begin();
		rescue->terminal = input->fd;
		rescue->modes = &input->cooked;
		term_rescue_end();
		set_modes(input->fd, &raw);
	}
	if (input->on_alternate_screen)
		switch_screen(true);
	if (input->cursor_hidden)
		term_hide_cursor(input);
}

static void
leave_raw_mode(const struct mz_input *input)
{
	if (input->on_alternate_screen)
		switch_screen(false);
	if (input->cursor_hidden) {
		term_write_escape(TERM_SHOW_CURSOR);
		term_rescue_begin()->cursor_hidden = false;
		term_rescue_end();
	}
	if (input->is_terminal) {
		set_modes(input->fd, &input->cooked);
		term_rescue_begin()->modes = NULL;
		term_rescue_end();
	}
}

void
mz_input_start(struct mz_input *input, int fd, bool keeps_signal_keys)
{
	*input = (struct mz_input){ .fd = fd,
		.keeps_signal_keys = keeps_signal_keys };
	await_foreground(fd);
	input->is_terminal = tcgetattr(fd, &input->cooked) == 0;
	for (size_t i = 0; i < SIGNALS; i++) {
		pending[i] = 0;
		term_catch(signals[i], note_signal, &input->old_actions[i]);
	}
	enter_raw_mode(input);
}

void
term_hide_cursor(struct mz_input *input)
{
	input->cursor_hidden = true;
	term_rescue_begin()->cursor_hidden = true;
	term_rescue_end();
	term_write_escape(TERM_HIDE_CURSOR);
}

void
term_use_alternate_screen(struct mz_input *input, bool use)
{
	if (use != input->on_alternate_screen)
		switch_screen(use);
	input->on_alternate_screen = use;
}

void
mz_input_discard(struct mz_input *input)
{
	if (input->is_terminal) {
		tcflush(input->fd, TCIFLUSH);
		input->count = 0;
	}
}

static void
resume(struct mz_input *input, int64_t stopped_at)
{
	enter_raw_mode(input);
	input->time_suspended += term_now() - stopped_at;
	input->resumed = true;
}

/* Stops until SIGCONT. For Ctrl+Z the whole job must stop, or the shell would
 * wait on the rest of a pipeline. */
static void
stop_process(struct mz_input *input, bool whole_job, int64_t stopped_at)
{
	struct sigaction ours;

	leave_raw_mode(input);
	sigaction(SIGTSTP, &input->old_actions[STOP], &ours);
	kill(whole_job ? 0 : getpid(), SIGTSTP);
	sigaction(SIGTSTP, &ours, NULL);
	resume(input, stopped_at);
	pending[CONTINUE] = 0;
}

/* Does what Ctrl+Z does in a cooked terminal, and returns after `fg`. */
static void
suspend(struct mz_input *input)
{
	stop_process(input, tcgetpgrp(input->fd) == getpgrp(), term_now());
}

/* Translates the special characters just read: see `obeys_stty`. */
static void
translate_special_keys(const struct mz_input *input, char *bytes, size_t size)
{
	const cc_t *special = input->cooked.c_cc;

	for (size_t i = 0; i < size && input->cooked.c_lflag & ISIG; i++) {
		if ((cc_t)bytes[i] == _POSIX_VDISABLE)
			continue;
		if ((cc_t)bytes[i] == special[VINTR])
			bytes[i] = MZ_CTRL_C;
		else if ((cc_t)bytes[i] == special[VSUSP])
			bytes[i] = MZ_CTRL_Z;
		else if ((cc_t)bytes[i] == special[VQUIT])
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

static enum term_event
read_bytes(struct mz_input *input, size_t room)
{
	char *bytes = input->typed + input->count;
	const ssize_t got = mz_sys_read(input->fd, bytes, room);

	if (got < 0 && (errno == EINTR || errno == EAGAIN))
		return TERM_TIMEOUT;
	if (got < 0 && errno != EBADF && !input->is_terminal)
		input->error = errno;
	input->ended = got <= 0;
	if (got > 0) {
		if (input->obeys_stty && input->is_terminal)
			translate_special_keys(input, bytes, (size_t)got);
		input->count += (size_t)got;
		input->any_typed = true;
		input->typed_at = term_now();
	}
	return TERM_CHANGED;
}

/* Waits once, for up to `timeout` microseconds, or without limit if that is
 * negative, and queues at most `max_bytes`. It reads from the descriptor
 * itself, so no buffer can hide a key. TERM_CHANGED means that the input has
 * more bytes, or has ended, resumed or been resized. */
static enum term_event
wait_once(struct mz_input *input, int64_t timeout, size_t max_bytes)
{
	const int64_t before = term_now();
	const size_t space = sizeof input->typed - input->count;
	const size_t room = input->ended ? 0 : MZ_MIN(max_bytes, space);
	const int ready = await_input(room > 0 ? input->fd : -1, timeout);

	memmove(input->typed, input->typed + input->first, input->count);
	input->first = 0;
	if (take_signal(INTERRUPT))
		return TERM_INTERRUPTED;
	if (take_signal(STOP))
		stop_process(input, false, before);
	else if (take_signal(CONTINUE))
		resume(input, before);
	else if (take_signal(RESIZE))
		input->resized = true;
	else if (ready < 0)
		input->ended = true;
	else
		return ready > 0 ? read_bytes(input, room) : TERM_TIMEOUT;
	return TERM_CHANGED;
}

void
mz_input_stop(struct mz_input *input, struct mz_error *err)
{
	mz_input_discard(input);
	leave_raw_mode(input);
	for (size_t i = 0; i < SIGNALS; i++)
		sigaction(signals[i], &input->old_actions[i], NULL);
	if (input->error != 0)
		mz_fail_io(err, input->error, "<stdin>");
}

/* Keys: the queue of typed bytes, and how long to wait for the rest of an
 * escape sequence. */

/* The bytes of one key arrive within this time of each other. */
#define ESCAPE_DELAY (MZ_SECOND / 20)

static struct mz_text
queued_bytes(const struct mz_input *input)
{
	return (struct mz_text){ input->typed + input->first, input->count };
}

static void
consume_up_to(struct mz_input *input, struct mz_text rest)
{
	input->first += input->count - rest.len;
	input->count = rest.len;
}

/* Whether the rest of an unfinished sequence is overdue. A lone Esc is a key
 * that people press, so it gets the shorter timeout. */
static bool
is_overdue(const struct mz_input *input, struct mz_text unfinished)
{
	const bool only_escapes = mz_text_is(unfinished, "\033") ||
	    mz_text_is(unfinished, "\033\033");
	const int64_t timeout = only_escapes ? ESCAPE_DELAY : MZ_SECOND;

	return unfinished.len > 0 && term_now() - input->typed_at >= timeout;
}

static enum mz_key
decode_key(const struct mz_input *input, struct mz_text *bytes, bool stale)
{
	const enum mz_key key =
	    input->has_vi_keys ? mz_take_vi_key(bytes) : MZ_KEY_NONE;

	return key != MZ_KEY_NONE ? key : mz_take_key(bytes, stale);
}

static enum mz_key
take_key(struct mz_input *input)
{
	struct mz_text bytes = queued_bytes(input);
	const bool stale = input->ended || input->count == sizeof input->typed;
	enum mz_key key = decode_key(input, &bytes, stale);

	/* The rest of a sequence may have arrived while the program was busy,
	 * so poll once more before giving up on it. */
	if (key == MZ_KEY_NONE && is_overdue(input, bytes)) {
		const enum term_event event = wait_once(input, 0, SIZE_MAX);

		if (event == TERM_INTERRUPTED)
			return MZ_KEY_INTERRUPT;
		bytes = queued_bytes(input);
		key = decode_key(input, &bytes, event == TERM_TIMEOUT);
	}
	consume_up_to(input, bytes);
	if (key != MZ_KEY_SUSPEND)
		return key;
	if (!input->is_terminal)
		return MZ_KEY_OTHER;
	suspend(input);
	return MZ_KEY_NONE;
}

enum mz_key
mz_input_key(struct mz_input *input, int64_t timeout)
{
	const enum mz_key key = take_key(input);

	if (key != MZ_KEY_NONE || input->resumed)
		return key;
	if (input->ended)
		return MZ_KEY_END_OF_INPUT;
	if (input->count > 0)
		timeout = MZ_MIN(timeout, ESCAPE_DELAY);
	if (wait_once(input, timeout, SIZE_MAX) == TERM_INTERRUPTED)
		return MZ_KEY_INTERRUPT;
	return take_key(input);
}

enum mz_key
mz_input_pause(struct mz_input *input, int64_t timeout, enum mz_key cause)
{
	const bool is_terminal = input->is_terminal;
	struct mz_text rest;

	if (wait_once(input, timeout, is_terminal ? SIZE_MAX : 0) ==
	    TERM_INTERRUPTED)
		return MZ_KEY_INTERRUPT;
	rest = queued_bytes(input);
	while (is_terminal && decode_key(input, &rest, false) == cause)
		consume_up_to(input, rest);
	return MZ_KEY_NONE;
}

bool
mz_input_is_empty(struct mz_input *input)
{
	if (input->is_terminal)
		return input->ended;
	if (wait_once(input, ESCAPE_DELAY, SIZE_MAX) == TERM_INTERRUPTED)
		input->typed[input->count++] = MZ_CTRL_C;
	return input->ended;
}

static void
put_question(struct mz_input *input, struct mz_sink *out, const char *question)
{
	mz_puts(out, question);
	mz_sink_flush(out);
	input->resumed = false;
}

int
mz_input_ask(struct mz_input *input, struct mz_sink *out, const char *question)
{
	const bool is_terminal = input->is_terminal;
	int answer = -1;

	mz_input_discard(input);
	put_question(input, out, question);
	while (answer < 0 && !input->ended && out->error == 0) {
		if (wait_once(input, -1, 1) == TERM_INTERRUPTED)
			return -1;
		answer = input->count > 0 ? (unsigned char)input->typed[0] : -1;
		input->count = 0;
		if (answer == MZ_CTRL_Z && is_terminal) {
			suspend(input);
			answer = -1;
		}
		if (input->resumed)
			put_question(input, out, question);
	}
	/* Let the rest of a multi-byte key arrive, for mz_input_stop() to
	 * discard. */
	if (is_terminal && (answer == '\033' || answer > 127))
		term_sleep(ESCAPE_DELAY);
	return answer < 0 || answer == MZ_CTRL_C ? -1 : tolower(answer);
}
