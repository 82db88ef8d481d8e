/* Starts the agent in its own process group, and talks to it over non-blocking
 * pipes with deadlines. */
#include "runner.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/system.h"
#include "cli/process.h"
#include "game/agents/episode.h"
#include "tui/host.h"
#include "tui/rescue.h"

#define NAME "<agent>"
#define READ_SIZE 65536U

/* If more than MAX_UNSENT bytes of replies are waiting, the child has
 * TIME_TO_CATCH_UP to read half of that, or else it is flooding. */
#define MAX_UNSENT (1U << 20)
#define TIME_TO_CATCH_UP MZ_SECOND

/* Signals are blocked until term_rescue_group() has registered the child, so
 * that a fatal signal cannot leave it running. */
static bool
spawn(struct child *child, const char *command, int child_stdout)
{
	const sigset_t mask = term_hold_signals();
	const pid_t pid = fork();
	const int cause = errno;

	if (pid == 0) {
		setpgid(0, 0);
		signal(SIGXFSZ, SIG_DFL);
		term_rescue_file(NULL);
		term_release_signals(&mask);
		if (dup2(child->child_stdin, STDIN_FILENO) >= 0 &&
		    dup2(child_stdout, STDOUT_FILENO) >= 0)
			execl("/bin/sh", "sh", "-c", command, (char *)NULL);
		_exit(127);
	}
	if (pid > 0) {
		child->pid = pid;
		setpgid(pid, pid);
		term_rescue_group(pid);
	}
	term_release_signals(&mask);
	errno = cause;
	return pid > 0;
}

bool
child_start(struct child *child, const char *command, struct mz_error *err)
{
	int child_stdout = -1;
	const bool ok = cli_open_pipe(&child->child_stdin, &child->to) &&
	    cli_open_pipe(&child->from, &child_stdout) &&
	    fcntl(child->to, F_SETFL, O_NONBLOCK) == 0 &&
	    spawn(child, command, child_stdout);

	if (!ok)
		mz_error_set_io(err, errno, NAME);
	cli_close_pipe_end(&child_stdout);
	return ok;
}

static size_t
count_unsent(const struct child *child)
{
	return child->replies.len - child->sent;
}

static void
drop_front(struct mz_sink *sink, size_t *count)
{
	if (*count > 0)
		memmove(sink->data, sink->data + *count, sink->len - *count);
	sink->len -= *count;
	*count = 0;
}

/* Sends what the pipe has room for. */
static bool
send_some(struct child *child, struct mz_error *err)
{
	ssize_t done;

	if (!mz_sink_check(&child->replies, err))
		return false;
	if (count_unsent(child) == 0)
		return true;
	done = mz_sys_write(
	    child->to, child->replies.data + child->sent, count_unsent(child));
	if (done < 0)
		return errno == EAGAIN || errno == EINTR ||
		    mz_fail_io(err, errno, NAME);
	child->sent += (size_t)done;
	if (child->sent >= count_unsent(child))
		drop_front(&child->replies, &child->sent);
	return true;
}

static bool
read_some(struct child *child, struct mz_error *err)
{
	ssize_t done;
	char *room;

	drop_front(&child->received, &child->taken);
	room = mz_sink_room(&child->received, READ_SIZE);
	if (room == NULL)
		return mz_no_memory(err);
	done = mz_sys_read(child->from, room, READ_SIZE);
	if (done < 0)
		return errno == EINTR || mz_fail_io(err, errno, NAME);
	child->received.len += (size_t)done;
	child->output_ended = done == 0;
	return true;
}

/* Sends, and then waits until more can be sent or, with `reading`, read.
 * Returns false once the deadline has passed, or after a failure. */
static bool
exchange(
    struct child *child, bool reading, int64_t deadline, struct mz_error *err)
{
	struct pollfd waits[] = { { reading ? child->from : -1, POLLIN, 0 },
		{ child->to, POLLOUT, 0 } };
	const int64_t left = deadline - term_now();

	if (!send_some(child, err) || left <= 0)
		return false;
	if (count_unsent(child) == 0 && !reading)
		return true;
	if (poll(waits, count_unsent(child) > 0 ? 2 : 1,
		(int)(MZ_MIN(left, MZ_SECOND) / 1000 + 1)) < 0)
		return errno == EINTR || mz_fail_io(err, errno, NAME);
	return waits[0].revents == 0 || read_some(child, err);
}

/* The last line needs no newline. */
static bool
take_line(struct child *child, struct mz_text *line)
{
	struct mz_text rest = mz_text_in(&child->received);

	mz_text_skip(&rest, child->taken);
	if (rest.len == 0 ||
	    (!child->output_ended && memchr(rest.at, '\n', rest.len) == NULL))
		return false;
	*line = mz_text_line(&rest);
	child->taken = child->received.len - rest.len;
	return true;
}

static bool
catch_up(struct child *child, size_t max_unsent, int64_t deadline,
    struct mz_error *err)
{
	while (count_unsent(child) > max_unsent)
		if (!exchange(child, false, deadline, err))
			return false;
	return true;
}

enum child_status
child_read_line(struct child *child, int64_t deadline, struct mz_text *line,
    struct mz_error *err)
{
	if (count_unsent(child) > MAX_UNSENT &&
	    !catch_up(
		child, MAX_UNSENT / 2, term_now() + TIME_TO_CATCH_UP, err))
		return err->status == MZ_OK ? CHILD_FLOODED : CHILD_FAILED;
	while (!take_line(child, line)) {
		if (child->output_ended)
			return CHILD_DIED;
		if (child->received.len - child->taken > MZ_LONGEST_ACTION)
			return CHILD_FLOODED;
		if (!exchange(child, true, deadline, err))
			return err->status == MZ_OK ? CHILD_STALLED :
						      CHILD_FAILED;
	}
	return line->len > MZ_LONGEST_ACTION ? CHILD_FLOODED : CHILD_LINE;
}

void
child_finish(struct child *child, int64_t deadline, struct mz_error *err)
{
	if (child->pid == 0 || child->output_ended ||
	    !catch_up(child, 0, deadline, err))
		return;
	cli_close_pipe_end(&child->to);
	do
		child->taken = child->received.len;
	while (!child->output_ended && exchange(child, true, deadline, err));
}

void
child_stop(struct child *child)
{
	if (child->pid > 0) {
		kill(-child->pid, SIGKILL);
		term_rescue_group(0);
		while (waitpid(child->pid, NULL, 0) < 0 && errno == EINTR)
			continue;
	}
	cli_close_pipe_end(&child->to);
	cli_close_pipe_end(&child->from);
	cli_close_pipe_end(&child->child_stdin);
	mz_sink_free(&child->replies);
	mz_sink_free(&child->received);
	*child = (struct child){ 0 };
}
