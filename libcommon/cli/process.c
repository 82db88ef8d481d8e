/* A converter runs in its own process group, with a pipe for each standard
 * descriptor. One loop serves all three, so that none can fill and block it. */
#include "cli/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/number.h"
#include "base/system.h"
#include "import/conversion.h"
#include "tui/host.h"
#include "tui/rescue.h"

extern char **environ;

#define NAME "<converter>"
#define PIPES 3
#define MAX_WORDS 16U	 /* more than any converter's command has */
#define READ_SIZE 65536U /* what a pipe holds */

/* This much of its standard error is kept, which is enough for one line. */
#define MAX_COMPLAINT 200U

/* No descriptor shows that a process has exited, so it is checked this often.
 */
#define TICK_MILLISECONDS 2

/* After SIGTERM, on which ImageMagick removes its temporary files, a program
 * has this long before it is killed. */
#define TIME_TO_TIDY MZ_SECOND

struct process {
	pid_t pid; /* also that of its group */
	bool has_exited;
	int status; /* from waitpid() */

	/* These are indexed by the program's descriptor. Its end of its input
	 * is held open here too, so that a write never raises SIGPIPE. */
	int ours[PIPES], theirs[PIPES];

	struct mz_text unsent;
	struct mz_sink *output, complaint;
	struct mz_error *why;
};

bool
cli_open_pipe(int *reading, int *writing)
{
	int ends[2];

	if (pipe(ends) != 0)
		return false;
	*reading = ends[0];
	*writing = ends[1];
	return fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
	    fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

void
cli_close_pipe_end(int *fd)
{
	if (*fd > STDERR_FILENO)
		close(*fd);
	*fd = -1;
}

/* Returns 0 or an errno. Signals are blocked until the group is registered, so
 * that a fatal signal cannot leave it running. */
static int
spawn(struct process *process, char *const *words)
{
	const sigset_t mask = term_hold_signals();
	posix_spawn_file_actions_t actions;
	posix_spawnattr_t attributes;
	int cause = posix_spawn_file_actions_init(&actions);

	if (cause == 0) {
		for (int fd = 0; fd < PIPES && cause == 0; fd++)
			cause = posix_spawn_file_actions_adddup2(
			    &actions, process->theirs[fd], fd);
		if (cause == 0 &&
		    (cause = posix_spawnattr_init(&attributes)) == 0) {
			posix_spawnattr_setsigmask(&attributes, &mask);
			posix_spawnattr_setflags(&attributes,
			    POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
			cause = posix_spawnp(&process->pid, words[0], &actions,
			    &attributes, words, environ);
			posix_spawnattr_destroy(&attributes);
		}
		posix_spawn_file_actions_destroy(&actions);
	}
	if (cause == 0)
		term_rescue_converter(process->pid);
	term_release_signals(&mask);
	return cause;
}

/* Returns 0 or an errno. */
static int
start(struct process *process, const char *command)
{
	int *ours = process->ours, *theirs = process->theirs;
	struct mz_sink copy = { 0 };
	char *words[MAX_WORDS + 1] = { NULL }, *rest;
	int cause;

	if (!cli_open_pipe(&theirs[STDIN_FILENO], &ours[STDIN_FILENO]) ||
	    !cli_open_pipe(&ours[STDOUT_FILENO], &theirs[STDOUT_FILENO]) ||
	    !cli_open_pipe(&ours[STDERR_FILENO], &theirs[STDERR_FILENO]) ||
	    fcntl(ours[STDIN_FILENO], F_SETFL, O_NONBLOCK) != 0)
		return errno;

	/* If our parent left this ignored, there would be no exit status. */
	signal(SIGCHLD, SIG_DFL);
	mz_puts(&copy, command);
	mz_sink_string(&copy);
	for (size_t i = 0; i < MAX_WORDS && copy.error == 0; i++)
		words[i] = strtok_r(i == 0 ? copy.data : NULL, " ", &rest);
	cause = words[0] != NULL ? spawn(process, words) : ENOMEM;
	mz_sink_free(&copy);
	cli_close_pipe_end(&theirs[STDOUT_FILENO]);
	cli_close_pipe_end(&theirs[STDERR_FILENO]);
	return cause;
}

static void
send_some(struct process *process)
{
	int *fd = &process->ours[STDIN_FILENO];
	const ssize_t done =
	    mz_sys_write(*fd, process->unsent.at, process->unsent.len);

	if (done >= 0)
		mz_text_skip(&process->unsent, (size_t)done);
	else if (errno != EAGAIN && errno != EINTR)
		mz_fail_io(process->why, errno, NAME);
	if (process->unsent.len == 0)
		cli_close_pipe_end(fd);
}

static void
read_some(int *fd, struct mz_sink *sink, struct mz_error *why)
{
	char *room = mz_sink_room(sink, READ_SIZE);
	ssize_t done;

	if (!mz_sink_check(sink, why))
		return;
	done = mz_sys_read(*fd, room, READ_SIZE);
	if (done > 0)
		sink->len += (size_t)done;
	else if (done == 0)
		cli_close_pipe_end(fd);
	else if (errno != EINTR)
		mz_fail_io(why, errno, NAME);
}

/* Waits for at most a tick, and serves the pipes that are ready. */
static void
exchange(struct process *process)
{
	int *ours = process->ours;
	struct pollfd waits[PIPES] = { { ours[STDIN_FILENO], POLLOUT, 0 },
		{ ours[STDOUT_FILENO], POLLIN, 0 },
		{ ours[STDERR_FILENO], POLLIN, 0 } };

	if (poll(waits, PIPES, TICK_MILLISECONDS) <= 0)
		return;
	if (waits[STDIN_FILENO].revents != 0)
		send_some(process);
	if (waits[STDOUT_FILENO].revents != 0)
		read_some(&ours[STDOUT_FILENO], process->output, process->why);
	if (waits[STDERR_FILENO].revents != 0)
		read_some(
		    &ours[STDERR_FILENO], &process->complaint, process->why);
	process->complaint.len = MZ_MIN(process->complaint.len, MAX_COMPLAINT);
}

static bool
has_exited(struct process *process)
{
	if (!process->has_exited)
		process->has_exited =
		    waitpid(process->pid, &process->status, WNOHANG) != 0;
	return process->has_exited;
}

/* No round counts for more than a second, so that the time for which we were
 * suspended is not held against the program. */
static bool
serve(struct process *process)
{
	int64_t waited = 0, before = term_now();

	while (process->ours[STDOUT_FILENO] >= 0 ||
	    process->ours[STDERR_FILENO] >= 0 || !has_exited(process)) {
		const int64_t now = term_now();

		waited += MZ_MIN(now - before, MZ_SECOND);
		before = now;
		exchange(process);
		if (process->output->len > MZ_MAX_CONVERTED)
			mz_refuse(process->why,
			    "its output is past " MZ_CONVERTED_LIMIT);
		if (waited > MZ_MAX_CONVERTER_SECONDS * MZ_SECOND)
			mz_refuse(process->why,
			    "it ran past " MZ_CONVERTER_TIME_LIMIT);
		if (process->why->status != MZ_OK)
			return false;
	}
	return true;
}

static void
stop(struct process *process)
{
	const int64_t deadline = term_now() + TIME_TO_TIDY;

	kill(-process->pid, SIGTERM);
	while (!has_exited(process) && term_now() < deadline)
		poll(NULL, 0, TICK_MILLISECONDS);
	kill(-process->pid, SIGKILL);
	while (!has_exited(process))
		poll(NULL, 0, TICK_MILLISECONDS);
}

/* Returns the exit status, and words any failure. */
static int
judge(const struct process *process)
{
	struct mz_text rest = mz_text_trim(mz_text_in(&process->complaint));
	const int status =
	    WIFEXITED(process->status) ? WEXITSTATUS(process->status) : -1;

	if (status < 0) {
		mz_refuse(process->why, "it was ended by signal %d",
		    WTERMSIG(process->status));
	} else if (status > 0 && rest.len == 0) {
		mz_refuse(process->why, "its status was %d", status);
	} else if (status > 0) {
		mz_refuse(process->why, "%s", "");
		mz_put_escaped(
		    &process->why->message, mz_text_trim(mz_text_line(&rest)));
	}
	return status;
}

int
cli_run_converter(const char *command, struct mz_text input,
    struct mz_sink *output, struct mz_error *why)
{
	struct process process = {
		.unsent = input, .output = output, .why = why
	};
	const int cause = start(&process, command);
	int status = -1;

	if (cause != 0)
		mz_fail_io(why, cause, NAME);
	else if (serve(&process))
		status = judge(&process);
	else
		stop(&process);
	term_rescue_converter(0);
	for (int fd = 0; fd < PIPES; fd++) {
		cli_close_pipe_end(&process.ours[fd]);
		cli_close_pipe_end(&process.theirs[fd]);
	}
	mz_sink_free(&process.complaint);

	/* A folder in PATH that we may not search gives EACCES. */
	return cause == ENOENT || cause == EACCES || cause == ENOTDIR ?
	    MZ_NOT_INSTALLED :
	    status;
}
