/* The handler for fatal signals, and the record of what it must undo. */
#include "tui/host.h"

#include <errno.h>
#include <unistd.h>

/* On every system, these end a process by default, and can be caught. */
static const int fatal_signals[] = { SIGHUP, SIGINT, SIGQUIT, SIGILL, SIGTRAP,
	SIGABRT, SIGFPE, SIGBUS, SIGSEGV, SIGSYS, SIGPIPE, SIGALRM, SIGTERM,
	SIGUSR1, SIGUSR2, SIGXCPU, SIGVTALRM, SIGPROF };

/* The handler reads this, so it is changed only while signals are blocked. */
static struct term_rescue rescue;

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
	if (rescue.agent > 0)
		kill(-rescue.agent, SIGKILL);
	if (rescue.converter > 0)
		kill(-rescue.converter, SIGTERM);
	if (rescue.file != NULL)
		unlink(rescue.file);
	if (rescue.modes != NULL) {
		tcflush(rescue.terminal, TCIFLUSH);
		tcsetattr(rescue.terminal, TCSANOW, rescue.modes);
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

/* A signal that already has a handler keeps it. */
static void
install_for(int number)
{
	struct sigaction before = { .sa_handler = SIG_DFL };

	term_catch(number, rescue_and_die, &before);
	if (before.sa_handler != SIG_DFL)
		sigaction(number, &before, NULL);
}

/* The first call also installs the handler. */
struct term_rescue *
term_rescue_begin(void)
{
	static bool installed;

	rescue.old_mask = term_hold_signals();
	if (installed)
		return &rescue;
	for (size_t i = 0; i < MZ_COUNT(fatal_signals); i++)
		install_for(fatal_signals[i]);
#ifdef __linux__
	install_for(SIGPOLL);
	install_for(SIGPWR);
#endif
#ifdef SIGSTKFLT
	install_for(SIGSTKFLT);
#endif
#ifdef SIGRTMIN
	for (int number = SIGRTMIN; number <= SIGRTMAX; number++)
		install_for(number);
#endif
	installed = true;
	return &rescue;
}

void
term_rescue_end(void)
{
	sigprocmask(SIG_SETMASK, &rescue.old_mask, NULL);
}
