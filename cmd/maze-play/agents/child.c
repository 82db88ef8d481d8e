/* Starts the agent in its own process group, and talks to it over non-blocking
 * pipes with deadlines. */
#include "runner.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tui/host.h"

#define NAME "<agent>"

/* If more than MAX_UNSENT bytes of replies are waiting, the child has
 * TIME_TO_CATCH_UP to read half of that, or else it is flooding. */
#define MAX_UNSENT (1U << 20)
#define TIME_TO_CATCH_UP MZ_SECOND

bool
child_start(struct child *child, const char *command, struct mz_error *err)
{
	char *const words[] = { "sh", "-c", (char *)command, NULL };
	int cause;

	child->process.is_agent = true;
	cause = cli_process_start(&child->process, "/bin/sh", words);
	return cause == 0 || mz_fail_io(err, cause, NAME);
}

static bool
output_has_ended(const struct child *child)
{
	return child->process.ours[STDOUT_FILENO] < 0;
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
	struct mz_text unsent = mz_text_in(&child->replies);

	mz_text_skip(&unsent, child->sent);
	if (!mz_sink_check(&child->replies, err) ||
	    (unsent.len > 0 &&
		!cli_process_send(&child->process, &unsent, err)))
		return false;
	child->sent = child->replies.len - unsent.len;
	if (child->sent >= unsent.len)
		drop_front(&child->replies, &child->sent);
	return true;
}

/* Sends, and then waits until more can be sent or, with `reading`, read.
 * Returns false once the deadline has passed, or after a failure. */
static bool
exchange(
    struct child *child, bool reading, int64_t deadline, struct mz_error *err)
{
	const int *ours = child->process.ours;
	struct pollfd waits[] = { { reading ? ours[STDOUT_FILENO] : -1, POLLIN,
				      0 },
		{ ours[STDIN_FILENO], POLLOUT, 0 } };
	const int64_t left = deadline - term_now();

	if (!send_some(child, err) || left <= 0)
		return false;
	if (count_unsent(child) == 0 && !reading)
		return true;
	if (poll(waits, count_unsent(child) > 0 ? 2 : 1,
		(int)(MZ_MIN(left, MZ_SECOND) / 1000 + 1)) < 0)
		return errno == EINTR || mz_fail_io(err, errno, NAME);
	if (waits[0].revents == 0)
		return true;
	drop_front(&child->received, &child->taken);
	return cli_process_read(
	    &child->process, STDOUT_FILENO, &child->received, err);
}

/* The last line needs no newline. */
static bool
take_line(struct child *child, struct mz_text *line)
{
	struct mz_text rest = mz_text_in(&child->received);

	mz_text_skip(&rest, child->taken);
	if (rest.len == 0 ||
	    (!output_has_ended(child) &&
		memchr(rest.at, '\n', rest.len) == NULL))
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
		if (output_has_ended(child))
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
	if (child->process.pid == 0 || output_has_ended(child) ||
	    !catch_up(child, 0, deadline, err))
		return;
	cli_close_pipe_end(&child->process.ours[STDIN_FILENO]);
	do
		child->taken = child->received.len;
	while (
	    !output_has_ended(child) && exchange(child, true, deadline, err));
}

void
child_stop(struct child *child)
{
	const pid_t pid = child->process.pid;

	if (pid > 0)
		kill(-pid, SIGKILL);
	cli_process_close(&child->process);
	while (pid > 0 && waitpid(pid, NULL, 0) < 0 && errno == EINTR)
		continue;
	mz_sink_free(&child->replies);
	mz_sink_free(&child->received);
	*child = (struct child){ 0 };
}
