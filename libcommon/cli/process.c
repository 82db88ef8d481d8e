/* Starts a program behind pipes, and runs a converter. One loop serves all
 * three of a converter's pipes, so that none can fill and block it. */
#include "cli/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/system.h"
#include "import/conversion.h"
#include "tui/host.h"

extern char **environ;

#define MAX_COMMAND 256U /* more bytes than any converter's command has */
#define MAX_WORDS 16U	 /* and more words */
#define READ_SIZE 65536U /* what a pipe holds */

/* This much of its standard error is kept, which is enough for one line. */
#define MAX_COMPLAINT 200U

/* No descriptor shows that a process has exited, so we look this often. */
#define TICK_MILLISECONDS 2

/* After SIGTERM, on which ImageMagick removes its temporary files, a program
 * has this long before it is killed. */
#define TIME_TO_TIDY MZ_SECOND

static bool
fail_io(const struct cli_process *process, int cause, struct mz_error *err)
{
	return mz_fail_io(
	    err, cause, process->is_agent ? "<agent>" : "<converter>");
}

/* Neither end is inherited by a program. */
static bool
open_pipe(int *reading, int *writing)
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

static pid_t *
rescued_group(struct term_rescue *rescue, const struct cli_process *process)
{
	return process->is_agent ? &rescue->agent : &rescue->converter;
}

/* Returns 0 or an errno. Signals are blocked until the group is registered, so
 * that a fatal signal cannot leave it running. */
static int
spawn(struct cli_process *process, const char *program, char *const words[],
    const posix_spawn_file_actions_t *actions)
{
	posix_spawnattr_t attributes;
	struct term_rescue *rescue;
	sigset_t defaults;
	int cause = posix_spawnattr_init(&attributes);

	if (cause != 0)
		return cause;
	sigemptyset(&defaults);
	if (process->is_agent)
		sigaddset(&defaults, SIGXFSZ);
	rescue = term_rescue_begin();
	posix_spawnattr_setsigdefault(&attributes, &defaults);
	posix_spawnattr_setsigmask(&attributes, &rescue->old_mask);
	posix_spawnattr_setflags(&attributes,
	    POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
		POSIX_SPAWN_SETSIGDEF);
	cause = posix_spawnp(
	    &process->pid, program, actions, &attributes, words, environ);
	if (cause != 0)
		process->pid = 0;
	*rescued_group(rescue, process) = process->pid;
	term_rescue_end();
	posix_spawnattr_destroy(&attributes);
	return cause;
}

/* Only a converter has a pipe for its standard error. */
int
cli_process_start(
    struct cli_process *process, const char *program, char *const words[])
{
	const int pipes = process->is_agent ? STDERR_FILENO : CLI_PIPES;
	int *ours = process->ours, *theirs = process->theirs;
	posix_spawn_file_actions_t actions;
	int cause;

	if (!open_pipe(&theirs[STDIN_FILENO], &ours[STDIN_FILENO]) ||
	    fcntl(ours[STDIN_FILENO], F_SETFL, O_NONBLOCK) != 0)
		return errno;
	for (int fd = STDOUT_FILENO; fd < pipes; fd++)
		if (!open_pipe(&ours[fd], &theirs[fd]))
			return errno;
	cause = posix_spawn_file_actions_init(&actions);
	if (cause != 0)
		return cause;
	for (int fd = 0; fd < pipes && cause == 0; fd++)
		cause =
		    posix_spawn_file_actions_adddup2(&actions, theirs[fd], fd);
	if (cause == 0)
		cause = spawn(process, program, words, &actions);
	posix_spawn_file_actions_destroy(&actions);
	cli_close_pipe_end(&theirs[STDOUT_FILENO]);
	cli_close_pipe_end(&theirs[STDERR_FILENO]);
	return cause;
}

void
cli_process_close(struct cli_process *process)
{
	if (process->pid > 0) {
		*rescued_group(term_rescue_begin(), process) = 0;
		term_rescue_end();
	}
	for (int fd = 0; fd < CLI_PIPES; fd++) {
		cli_close_pipe_end(&process->ours[fd]);
		cli_close_pipe_end(&process->theirs[fd]);
	}
}

bool
cli_process_send(const struct cli_process *process, struct mz_text *unsent,
    struct mz_error *err)
{
	const ssize_t done =
	    mz_sys_write(process->ours[STDIN_FILENO], unsent->at, unsent->len);

	if (done > 0)
		mz_text_skip(unsent, (size_t)done);
	return done >= 0 || errno == EAGAIN || errno == EINTR ||
	    fail_io(process, errno, err);
}

bool
cli_process_read(struct cli_process *process, int fd, struct mz_sink *sink,
    struct mz_error *err)
{
	char *room = mz_sink_room(sink, READ_SIZE);
	ssize_t done;

	if (room == NULL)
		return mz_no_memory(err);
	done = mz_sys_read(process->ours[fd], room, READ_SIZE);
	if (done > 0)
		sink->len += (size_t)done;
	else if (done == 0)
		cli_close_pipe_end(&process->ours[fd]);
	return done >= 0 || errno == EINTR || fail_io(process, errno, err);
}

/* Converters. */

struct converter {
	struct cli_process process;
	bool has_exited;
	int status; /* from waitpid() */
	struct mz_text unsent;
	struct mz_sink *output, complaint;
	struct mz_error *why;
};

/* Waits for at most a tick, and serves the pipes that are ready. */
static void
exchange(struct converter *job)
{
	struct cli_process *process = &job->process;
	struct pollfd waits[] = { { process->ours[STDIN_FILENO], POLLOUT, 0 },
		{ process->ours[STDOUT_FILENO], POLLIN, 0 },
		{ process->ours[STDERR_FILENO], POLLIN, 0 } };

	if (poll(waits, CLI_PIPES, TICK_MILLISECONDS) <= 0)
		return;
	if (waits[STDIN_FILENO].revents != 0)
		cli_process_send(process, &job->unsent, job->why);
	if (job->unsent.len == 0)
		cli_close_pipe_end(&process->ours[STDIN_FILENO]);
	if (waits[STDOUT_FILENO].revents != 0)
		cli_process_read(process, STDOUT_FILENO, job->output, job->why);
	if (waits[STDERR_FILENO].revents != 0)
		cli_process_read(
		    process, STDERR_FILENO, &job->complaint, job->why);
	job->complaint.len = MZ_MIN(job->complaint.len, MAX_COMPLAINT);
}

static bool
has_exited(struct converter *job)
{
	if (!job->has_exited)
		job->has_exited =
		    waitpid(job->process.pid, &job->status, WNOHANG) != 0;
	return job->has_exited;
}

/* No round counts for more than a second, so that the time for which we were
 * suspended is not held against the program. */
static bool
serve(struct converter *job)
{
	int64_t waited = 0, before = term_now();

	while (job->process.ours[STDOUT_FILENO] >= 0 ||
	    job->process.ours[STDERR_FILENO] >= 0 || !has_exited(job)) {
		const int64_t now = term_now();

		waited += MZ_MIN(now - before, MZ_SECOND);
		before = now;
		exchange(job);
		if (job->output->len > MZ_MAX_CONVERTED)
			mz_refuse(
			    job->why, "its output is past " MZ_CONVERTED_LIMIT);
		if (waited > MZ_MAX_CONVERTER_SECONDS * MZ_SECOND)
			mz_refuse(
			    job->why, "it ran past " MZ_CONVERTER_TIME_LIMIT);
		if (job->why->status != MZ_OK)
			return false;
	}
	return true;
}

static void
stop(struct converter *job)
{
	const int64_t deadline = term_now() + TIME_TO_TIDY;

	kill(-job->process.pid, SIGTERM);
	while (!has_exited(job) && term_now() < deadline)
		poll(NULL, 0, TICK_MILLISECONDS);
	kill(-job->process.pid, SIGKILL);
	while (!has_exited(job))
		poll(NULL, 0, TICK_MILLISECONDS);
}

/* Returns the exit status, and words any failure. */
static int
judge(const struct converter *job)
{
	struct mz_text rest = mz_text_trim(mz_text_in(&job->complaint));
	const int status =
	    WIFEXITED(job->status) ? WEXITSTATUS(job->status) : -1;

	if (status < 0) {
		mz_refuse(job->why, "it was ended by signal %d",
		    WTERMSIG(job->status));
	} else if (status > 0 && rest.len == 0) {
		mz_refuse(job->why, "its status was %d", status);
	} else if (status > 0) {
		mz_refuse(job->why, "%s", "");
		mz_put_escaped(
		    &job->why->message, mz_text_trim(mz_text_line(&rest)));
	}
	return status;
}

int
cli_run_converter(const char *command, struct mz_text input,
    struct mz_sink *output, struct mz_error *why)
{
	struct converter job = {
		.unsent = input, .output = output, .why = why
	};
	char copy[MAX_COMMAND], *words[MAX_WORDS + 1] = { NULL }, *rest;
	int cause, status = -1;

	/* If our parent left this ignored, there would be no exit status. */
	signal(SIGCHLD, SIG_DFL);
	snprintf(copy, sizeof copy, "%s", command);
	for (size_t i = 0; i < MAX_WORDS; i++)
		words[i] = strtok_r(i == 0 ? copy : NULL, " ", &rest);
	cause = cli_process_start(&job.process, copy, words);
	if (cause != 0)
		fail_io(&job.process, cause, why);
	else if (serve(&job))
		status = judge(&job);
	else
		stop(&job);
	cli_process_close(&job.process);
	mz_sink_free(&job.complaint);

	/* A folder in PATH that we may not search gives EACCES. */
	return cause == ENOENT || cause == EACCES || cause == ENOTDIR ?
	    MZ_NOT_INSTALLED :
	    status;
}
