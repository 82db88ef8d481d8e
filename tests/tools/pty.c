/* Runs a command as a shell's foreground job on a new 80 by 24 terminal.
 *
 *     pty STEP... -- COMMAND...
 *
 *     run           start the command; steps before this one prepare for it
 *     size CxR      resize the terminal
 *     send BYTES    type them
 *     wait TEXT     read until it appears, after whatever was last waited for
 *     forget        leave all up to that point out of the transcript
 *     idle MS       do nothing but read
 *     signal NAME   send HUP, INT, QUIT, TERM, TSTP or CONT to the job
 *     stopped       wait for the job to stop
 *     bg, fg        continue it, without or with the terminal
 *     cooked        fail unless the terminal has the modes that it began with
 *     hangup        take the terminal away; the job gets no signal
 *
 * It then waits for the command to end. Standard output gets the transcript,
 * with ESC spelt ^ and no CR; `wait` sees the same. Standard error gets how the
 * command ended, whether the modes were restored and how many bytes were left
 * unread, then a line with its milliseconds of processor time.
 */

/* Window sizes and TIOCSCTTY are outside POSIX.1-2008. */
#if defined(__linux__)
#define _DEFAULT_SOURCE
#else
#undef _XOPEN_SOURCE
#endif

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "base/compiler.h"
#include "base/sink.h"
#include "tui/host.h"

#define PATIENCE 30000000 /* microseconds, for each step */

static const struct {
	const char *name;
	int number;
} signals[] = { { "HUP", SIGHUP }, { "INT", SIGINT }, { "QUIT", SIGQUIT },
	{ "TERM", SIGTERM }, { "TSTP", SIGTSTP }, { "CONT", SIGCONT },
	{ "TTOU", SIGTTOU }, { "TTIN", SIGTTIN } };

static int master, slave;
static pid_t job;
static char **command;
static struct termios first_modes;
static struct mz_sink transcript;
static size_t matched, forgotten;
static const char *step = "start";
static int64_t deadline;

static void
require(bool truth)
{
	if (truth)
		return;
	fprintf(stderr, "pty: failed at '%s', after:\n%s\n", step,
	    mz_sink_string(&transcript));
	if (job > 0)
		kill(-job, SIGKILL);
	exit(1);
}

/* Waits a moment for output, and says whether any came. */
static bool
take_output(void)
{
	struct timeval moment = { 0, 5000 };
	char bytes[4096];
	ssize_t got = 0;
	fd_set ready;

	require(term_now() < deadline);
	FD_ZERO(&ready);
	if (master >= 0)
		FD_SET(master, &ready);
	if (select(master + 1, &ready, NULL, NULL, &moment) > 0)
		got = read(master, bytes, sizeof bytes);
	for (ssize_t i = 0; i < got; i++)
		if (bytes[i] != '\r')
			mz_putc(
			    &transcript, bytes[i] == '\033' ? '^' : bytes[i]);
	return got > 0;
}

static void
resize(const char *size)
{
	struct winsize window = { 0 };

	require(sscanf(size, "%hux%hu", &window.ws_col, &window.ws_row) == 2);
	require(ioctl(slave, TIOCSWINSZ, &window) == 0);
}

static void
open_terminal(void)
{
	require(setsid() >= 0);
	master = posix_openpt(O_RDWR | O_NOCTTY);
	require(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);
	slave = open(ptsname(master), O_RDWR);
	require(slave >= 0 && ioctl(slave, TIOCSCTTY, 0) == 0);
	require(tcgetattr(slave, &first_modes) == 0);
	fcntl(master, F_SETFL, O_NONBLOCK);
	signal(SIGHUP, SIG_IGN);
	signal(SIGTTOU, SIG_IGN);
	resize("80x24");
}

static void
run(void)
{
	const struct rlimit no_core = { 0, 0 };

	job = fork();
	require(job >= 0);
	setpgid(job, job);
	if (job > 0)
		return;
	tcsetpgrp(slave, getpid());
	setrlimit(RLIMIT_CORE, &no_core);
	for (size_t i = 0; i < MZ_COUNT(signals); i++)
		signal(signals[i].number, SIG_DFL);
	for (int fd = 0; fd <= STDERR_FILENO; fd++)
		dup2(slave, fd);
	close(master);
	close(slave);
	execvp(*command, command);
	_exit(127);
}

static void
send_bytes(const char *bytes)
{
	while (*bytes != '\0') {
		ssize_t wrote = write(master, bytes, strlen(bytes));

		if (wrote > 0)
			bytes += wrote;
		else
			take_output();
	}
}

static void
wait_for(const char *text)
{
	const char *found;

	step = text;
	while ((found = strstr(mz_sink_string(&transcript) + matched, text)) ==
	    NULL)
		take_output();
	matched = (size_t)(found - transcript.data) + strlen(text);
}

static void
forget(void)
{
	forgotten = matched;
}

static void
idle(const char *milliseconds)
{
	for (int64_t end = term_now() + atoi(milliseconds) * 1000LL;
	     term_now() < end;)
		take_output();
}

static void
send_signal(const char *name)
{
	size_t i = 0;

	while (strcmp(signals[i].name, name) != 0)
		require(++i < MZ_COUNT(signals));
	require(job > 0 && kill(-job, signals[i].number) == 0);
}

static int
await_job(int options)
{
	int status = 0;
	pid_t changed;

	require(job > 0);
	while ((changed = waitpid(job, &status, WNOHANG | options)) == 0)
		take_output();
	require(changed == job);
	while (take_output())
		continue;
	return status;
}

static void
stopped(void)
{
	int status = await_job(WUNTRACED);

	require(WIFSTOPPED(status));
	tcsetpgrp(slave, getpgrp());
}

static void
background(void)
{
	send_signal("CONT");
}

static void
foreground(void)
{
	tcsetpgrp(slave, job);
	send_signal("CONT");
}

/* The BSDs set PENDIN by themselves on leaving raw mode. */
static bool
is_restored(void)
{
	struct termios now = { 0 }; /* musl fills only some of c_cc */

	return tcgetattr(slave, &now) == 0 &&
	    now.c_iflag == first_modes.c_iflag &&
	    now.c_oflag == first_modes.c_oflag &&
	    (now.c_lflag | PENDIN) == (first_modes.c_lflag | PENDIN) &&
	    memcmp(now.c_cc, first_modes.c_cc, sizeof now.c_cc) == 0;
}

static void
cooked(void)
{
	require(is_restored());
}

static void
hang_up(void)
{
	close(master);
	master = -1;
}

/* Half a line is there to be read only once the terminal is raw. */
static long
unread_bytes(void)
{
	struct termios raw = first_modes;
	char bytes[4096];

	raw.c_lflag &= ~(tcflag_t)ICANON;
	raw.c_cc[VMIN] = raw.c_cc[VTIME] = 0;
	tcsetpgrp(slave, getpgrp());
	tcsetattr(slave, TCSANOW, &raw);
	return (long)read(slave, bytes, sizeof bytes);
}

static void
report(int status)
{
	struct rusage used;

	fputs(mz_sink_string(&transcript) + forgotten, stdout);
	if (WIFEXITED(status))
		fprintf(stderr, "exit %d", WEXITSTATUS(status));
	for (size_t i = 0; WIFSIGNALED(status) && i < MZ_COUNT(signals); i++)
		if (signals[i].number == WTERMSIG(status))
			fprintf(stderr, "signal %s", signals[i].name);
	if (master >= 0) {
		fputs(is_restored() ? ", restored" : ", not restored", stderr);
		fprintf(stderr, ", %ld unread", unread_bytes());
	}
	getrusage(RUSAGE_CHILDREN, &used);
	fprintf(stderr, "\n%ld\n",
	    (long)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000 +
		(long)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1000);
}

/* Returns the words after the step. */
static char **
take_step(char **words)
{
	static const struct {
		const char *name;
		void (*bare)(void), (*with_value)(const char *);
	} steps[] = { { "run", run, NULL }, { "size", NULL, resize },
		{ "send", NULL, send_bytes }, { "wait", NULL, wait_for },
		{ "forget", forget, NULL }, { "idle", NULL, idle },
		{ "signal", NULL, send_signal }, { "stopped", stopped, NULL },
		{ "bg", background, NULL }, { "fg", foreground, NULL },
		{ "cooked", cooked, NULL }, { "hangup", hang_up, NULL } };
	size_t i = 0;

	step = *words++;
	deadline = term_now() + PATIENCE;
	while (strcmp(steps[i].name, step) != 0)
		require(++i < MZ_COUNT(steps));
	if (steps[i].bare != NULL)
		steps[i].bare();
	else
		steps[i].with_value(*words++);
	return words;
}

int
main(int argc, char *argv[])
{
	int dashes = 1, status = 0;
	pid_t leader;

	while (dashes < argc && strcmp(argv[dashes], "--") != 0)
		dashes++;
	require(dashes + 1 < argc);
	command = argv + dashes + 1;

	/* A process that leads its group cannot start a session, but its child
	 * can. */
	leader = fork();
	if (leader != 0)
		return leader < 0 || waitpid(leader, &status, 0) < 0 ||
		    status != 0;
	open_terminal();
	for (char **words = argv + 1; words < argv + dashes;)
		words = take_step(words);
	step = "the end of the command";
	deadline = term_now() + PATIENCE;
	report(await_job(0));
	return 0;
}
