/* Runs an episode for each maze: passes the agent's lines to the protocol,
 * sends back the replies, and writes the result. */
#include "session.h"

#include <errno.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/play.h"
#include "cli/process.h"
#include "cli/steps.h"

/* The agent's process, which cannot hang us or outlive us. It has its own
 * process group, and is talked to over non-blocking pipes with deadlines. */

/* Starts out zeroed, which is no process. */
struct child {
	struct cli_process process;
	struct mz_sink replies;	 /* append here; `sent` bytes have gone */
	struct mz_sink received; /* `taken` bytes have been returned */
	size_t sent, taken;
};

enum child_status {
	CHILD_LINE,    /* it sent a line */
	CHILD_DIED,    /* its output ended */
	CHILD_STALLED, /* the deadline passed */
	CHILD_FLOODED, /* it sent too much, or read too little */
	CHILD_FAILED   /* an error of our own */
};

#define NAME "<agent>"

/* If more than MAX_UNSENT bytes of replies are waiting, the child has
 * TIME_TO_CATCH_UP to read half of that, or else it is flooding. */
#define MAX_UNSENT (1U << 20)
#define TIME_TO_CATCH_UP MZ_SECOND

/* How long an agent has to exit once its input has ended. */
#define EXIT_TIMEOUT MZ_SECOND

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
	const int output = reading ? ours[STDOUT_FILENO] : -1;
	struct pollfd waits[] = { { output, POLLIN, 0 },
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

/* Sends the replies, and waits for a line until the deadline, which is on the
 * clock of term_now(). */
static enum child_status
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

/* Sends the last replies, closes the child's input, and waits a while for its
 * output to end. After a failure it does nothing. */
static void
child_finish(struct child *child, struct mz_error *err)
{
	const int64_t deadline = term_now() + EXIT_TIMEOUT;

	if (err->status != MZ_OK || child->process.pid == 0 ||
	    output_has_ended(child) || !catch_up(child, 0, deadline, err))
		return;
	cli_close_pipe_end(&child->process.ours[STDIN_FILENO]);
	do
		child->taken = child->received.len;
	while (
	    !output_has_ended(child) && exchange(child, true, deadline, err));
}

/* Kills the child with all that it started, and zeroes the struct. */
static void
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

/* Episodes. */

#define DEFAULT_TIMEOUT (10 * MZ_SECOND)

/* An agent is flooding if it sends more lines between two steps than the first
 * of these, plus the second for each position of the maze. They are large
 * because a micromouse may redraw every cell many times. */
#define MAX_LINES_PER_STEP 2000000U
#define MAX_LINES_PER_POSITION 16U

struct runner {
	struct cli_run *run;
	const struct play_args *args;
	const struct mz_protocol *protocol;
	uint64_t episodes;
	struct mz_sink *replies; /* the child's, or standard output */
	struct mz_sink *results; /* or NULL if they are not wanted */

	/* With --run, the agent is the child. Without it, the actions come from
	 * standard input. */
	struct child child;
	struct cli_input actions;
	struct mz_sink action;
	bool actions_ended;
};

static bool
has_child(const struct runner *runner)
{
	return runner->args->agent.command != NULL;
}

static int64_t
next_deadline(const struct runner *runner)
{
	const int64_t timeout = runner->args->agent.timeout;

	return term_now() + (timeout > 0 ? timeout : DEFAULT_TIMEOUT);
}

/* Reads a line from the agent. On standard input, a line that is too long comes
 * back empty, which is an unknown action. */
static enum child_status
next_action(struct runner *runner, int64_t deadline, struct mz_text *line)
{
	struct mz_error *err = &runner->run->err;

	if (has_child(runner))
		return child_read_line(&runner->child, deadline, line, err);
	runner->actions_ended =
	    mz_source_record(&runner->actions.source, MZ_LONGEST_ACTION,
		&runner->action) == MZ_LINE_NONE;
	*line = mz_text_in(&runner->action);
	if (!mz_sink_check(runner->run->out, err) || err->status != MZ_OK)
		return CHILD_FAILED;
	return runner->actions_ended ? CHILD_DIED : CHILD_LINE;
}

/* Returns CHILD_LINE if the episode ran to its end, or else what cut it short.
 * Only a line that takes a step renews the timeout. */
static enum child_status
answer_actions(struct runner *runner, struct mz_episode *episode)
{
	const struct mz_grid *grid = &episode->maze->grid;
	const uint64_t max_lines = MAX_LINES_PER_STEP +
	    (uint64_t)MAX_LINES_PER_POSITION * grid->width * grid->height;
	int64_t deadline = next_deadline(runner);
	uint64_t lines_since_step = 0;

	while (episode->outcome == NULL) {
		const uint64_t steps = episode->steps;
		struct mz_text line;
		const enum child_status status =
		    next_action(runner, deadline, &line);

		if (status != CHILD_LINE)
			return status;
		if (!runner->protocol->answer(episode, line, runner->replies))
			return CHILD_FAILED;
		lines_since_step =
		    episode->steps > steps ? 0 : lines_since_step + 1;
		if (lines_since_step > max_lines &&
		    (has_child(runner) || episode->max_steps > 0))
			return CHILD_FLOODED;
		if (lines_since_step == 0)
			deadline = next_deadline(runner);
	}
	return CHILD_LINE;
}

/* Starts any child that is not running. Call child_stop() even if that fails.
 */
static enum child_status
play_episode(struct runner *runner, struct mz_episode *episode)
{
	struct cli_process *process = &runner->child.process;
	char *const words[] = { "sh", "-c", (char *)runner->args->agent.command,
		NULL };
	int cause = 0;

	if (!runner->protocol->begin(episode, runner->replies))
		return CHILD_FAILED;
	process->is_agent = true;
	if (has_child(runner) && process->pid == 0)
		cause = cli_process_start(process, "/bin/sh", words);
	if (cause == 0)
		return answer_actions(runner, episode);
	mz_error_set_io(&runner->run->err, cause, NAME);
	return CHILD_FAILED;
}

static void
put_result(
    struct runner *runner, struct mz_episode *episode, enum child_status status)
{
	static const char *const outcomes[] = { [CHILD_DIED] = "died",
		[CHILD_STALLED] = "stalled",
		[CHILD_FLOODED] = "flooded" };
	struct mz_sink *out = runner->results;

	if (status != CHILD_LINE)
		episode->outcome = outcomes[status];
	mz_putc(out, '{');
	mz_put_episode_name(out, episode);
	mz_put_count_member(out, "steps", episode->steps);
	mz_put_episode_result(out, runner->protocol, episode);
	mz_puts(out, "}\n");
	mz_sink_flush(out);
}

/* An agent may exit after an episode. So if one that was already running dies
 * before its first step, it is restarted and the episode begins again. */
static bool
play_and_report(struct runner *runner, const struct mz_episode *fresh)
{
	const bool was_running = runner->child.process.pid > 0;
	struct mz_episode episode = *fresh;
	enum child_status status = play_episode(runner, &episode);

	if (status == CHILD_DIED && was_running && episode.steps == 0) {
		child_stop(&runner->child);
		mz_episode_free(&episode);
		episode = *fresh;
		status = play_episode(runner, &episode);
	}
	if (status != CHILD_LINE || !runner->protocol->plays_games)
		child_stop(&runner->child);
	if (status != CHILD_FAILED && runner->results != NULL)
		put_result(runner, &episode, status);
	mz_episode_free(&episode);
	return status != CHILD_FAILED;
}

/* A maze with no seed is given one, so that a run can be repeated. */
static bool
play_one(
    void *context, struct mz_maze *maze, const struct cli_maze_input *input)
{
	struct runner *runner = context;
	const struct play_args *args = runner->args;
	struct cli_run *run = runner->run;
	struct cli_game options = args->game;
	struct mz_episode episode = { .maze = maze,
		.err = &run->err,
		.number = ++runner->episodes,
		.max_steps = args->agent.max_steps,
		.view = args->agent.view };

	if (episode.number > 1 && !has_child(runner) &&
	    !runner->protocol->plays_games) {
		cli_warn(run,
		    "%s: only the first maze was played; give --run to "
		    "start a mouse for each",
		    input->file.name);
		return false;
	}
	if (maze->seed.kind == MZ_SEED_NONE &&
	    !mz_seed_number(&maze->seed, 0, &run->err))
		return false;
	episode.seed = cli_content_seed(&args->seed, maze);
	if (!cli_maze_id(run, maze, &episode.id))
		return false;
	options.mode = mode_for(args, maze);
	episode.rules = cli_rules(&options);
	episode.rules.limit = (int64_t)args->limit * MZ_SECOND;
	if (runner->protocol->plays_games &&
	    (!mz_maze_need_ends(maze, &run->err) ||
		!cli_fit_to_mode(run, &options, episode.seed, maze)))
		return false;
	return play_and_report(runner, &episode) && !runner->actions_ended;
}

static bool
check_options(struct cli_run *run, const struct play_args *args)
{
	const struct agent_args *agent = &args->agent;
	const char *message = NULL;

	if (agent->protocol == NULL)
		message =
		    "--run, --view, --max-steps and --timeout need --agent";
	else if (args->scores || args->daily.wanted || args->ghost ||
	    writes_maze(args) || args->game.mode == &quiz_mode)
		message =
		    "--agent does not go with --scores, --daily, --ghost, "
		    "--format, --save or the quiz";
	else if (!agent->protocol->plays_games &&
	    (agent->view != MZ_NO_VIEW || args->game.mode != NULL ||
		args->limit > 0 || args->reading.ends.has_start))
		message = "a mouse plays by its own rules, with no --view, "
			  "--mode, --limit or --start";
	else if (agent->command == NULL && agent->timeout > 0)
		message = "--timeout needs --run";
	else if (agent->command == NULL && cli_is_standard(cli_first_file(run)))
		message =
		    "the actions come from standard input, so name a file "
		    "of mazes, or give --run";
	return message == NULL || mz_fail(&run->err, MZ_USAGE, "%s", message);
}

static void
play_all(struct runner *runner)
{
	struct cli_run *run = runner->run;

	runner->replies = has_child(runner) ? &runner->child.replies : run->out;
	if (has_child(runner)) {
		cli_each_maze(run, &runner->args->reading, play_one, runner);
		child_finish(&runner->child, &run->err);
		child_stop(&runner->child);
	} else if (cli_input_open(&runner->actions, run, "-")) {
		mz_source_forget(&runner->actions.source);
		cli_each_maze(run, &runner->args->reading, play_one, runner);
		cli_input_close(&runner->actions);
	}
	mz_sink_free(&runner->action);
}

void
play_agent(struct cli_run *run, const struct play_args *args)
{
	struct runner runner = {
		.run = run, .args = args, .protocol = args->agent.protocol
	};
	struct cli_output file;

	if (!check_options(run, args) || !check_result(run, args))
		return;
	if (cli_is_standard(args->result)) {
		if (has_child(&runner) || args->result != NULL)
			runner.results = run->out;
		play_all(&runner);
	} else if (cli_output_open(&file, args->result, &run->err)) {
		runner.results = &file.sink;
		play_all(&runner);
		cli_output_close(&file,
		    run->err.status == MZ_OK && runner.episodes > 0, &run->err);
	}
}
