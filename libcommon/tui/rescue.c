/* The handler for fatal signals, and the record of what it must undo. */
#include "tui/rescue.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/compiler.h"

/* These end a process by default, and can be caught. */
static const int fatal_signals[] = {
	SIGHUP,
	SIGINT,
	SIGQUIT,
	SIGILL,
	SIGTRAP,
	SIGABRT,
	SIGFPE,
	SIGBUS,
	SIGSEGV,
	SIGSYS,
	SIGPIPE,
	SIGALRM,
	SIGTERM,
	SIGUSR1,
	SIGUSR2,
	SIGXCPU,
	SIGVTALRM,
	SIGPROF,
#ifdef __linux__
	SIGPOLL,
	SIGPWR,
#endif
#ifdef SIGSTKFLT
	SIGSTKFLT,
#endif
};

/* The handler reads this, so it is changed only while signals are blocked. */
static struct {
	bool installed, has_modes, cursor_hidden, on_alternate_screen;
	const char *file;
	pid_t group, converter;
	int fd;
	struct termios modes;
} rescue;

void
term_write_escape(const char *escape)
{
	while (
	    write(STDOUT_FILENO, escape, strlen(escape)) < 0 && errno == EINTR)
		continue;
}

/* The signal may come again at once, as it does from timeout(1). It is blocked
 * while this runs, and so ends the process only when this returns. */
static void
rescue_and_die(int number)
{
	if (rescue.group > 0)
		kill(-rescue.group, SIGKILL);
	if (rescue.converter > 0)
		kill(-rescue.converter, SIGTERM);
	if (rescue.file != NULL)
		unlink(rescue.file);
	if (rescue.has_modes) {
		tcflush(rescue.fd, TCIFLUSH);
		tcsetattr(rescue.fd, TCSANOW, &rescue.modes);
	}
	if (rescue.on_alternate_screen)
		term_write_escape(TERM_NORMAL_SCREEN);
	if (rescue.cursor_hidden)
		term_write_escape("\033[0m" TERM_SHOW_CURSOR);
	signal(number, SIG_DFL);
	raise(number);
}

void
term_catch(int number, void (*handler)(int), struct sigaction *before)
{
	struct sigaction action = { .sa_handler = handler };

	sigfillset(&action.sa_mask);
	sigaction(number, NULL, before);
	if (before->sa_handler != SIG_IGN)
		sigaction(number, &action, NULL);
}

sigset_t
term_hold_signals(void)
{
	sigset_t all, before;

	sigfillset(&all);
	sigprocmask(SIG_BLOCK, &all, &before);
	return before;
}

void
term_release_signals(const sigset_t *before)
{
	sigprocmask(SIG_SETMASK, before, NULL);
}

/* A signal that already has a handler keeps it. */
static void
install_for(int number)
{
	struct sigaction before = { .sa_handler = SIG_DFL };

	term_catch(number, rescue_and_die, &before);
	if (before.sa_handler != SIG_DFL)
		sigaction(number, &before, NULL);
}

/* Blocks all signals and returns the old mask. The first call also installs the
 * handler. */
static sigset_t
begin_change(void)
{
	sigset_t old_mask = term_hold_signals();

	if (rescue.installed)
		return old_mask;
	for (size_t i = 0; i < MZ_COUNT(fatal_signals); i++)
		install_for(fatal_signals[i]);
#ifdef SIGRTMIN
	for (int number = SIGRTMIN; number <= SIGRTMAX; number++)
		install_for(number);
#endif
	rescue.installed = true;
	return old_mask;
}

void
term_rescue_file(const char *path)
{
	sigset_t old_mask = begin_change();

	rescue.file = path;
	term_release_signals(&old_mask);
}

void
term_rescue_group(pid_t group)
{
	sigset_t old_mask = begin_change();

	rescue.group = group;
	term_release_signals(&old_mask);
}

void
term_rescue_converter(pid_t group)
{
	sigset_t old_mask = begin_change();

	rescue.converter = group;
	term_release_signals(&old_mask);
}

void
term_rescue_modes(int fd, const struct termios *modes)
{
	sigset_t old_mask = begin_change();

	rescue.fd = fd;
	rescue.has_modes = modes != NULL;
	if (modes != NULL)
		rescue.modes = *modes;
	term_release_signals(&old_mask);
}

void
term_rescue_cursor(bool hidden)
{
	sigset_t old_mask = begin_change();

	rescue.cursor_hidden = hidden;
	term_release_signals(&old_mask);
}

void
term_rescue_screen(bool alternate)
{
	sigset_t old_mask = begin_change();

	rescue.on_alternate_screen = alternate;
	term_release_signals(&old_mask);
}
