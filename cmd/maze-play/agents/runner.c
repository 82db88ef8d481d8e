/* Runs an episode for each maze: passes the agent's lines to the protocol,
 * sends back the replies, and writes the result. */
#include "runner.h"

#include "../session.h"
#include "cli/play.h"
#include "cli/steps.h"
#include "tui/host.h"

#define DEFAULT_TIMEOUT (10 * MZ_SECOND)

/* How long an agent has to exit once its input has ended. */
#define EXIT_TIMEOUT MZ_SECOND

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

static struct mz_sink *
replies_of(struct runner *runner)
{
	return has_child(runner) ? &runner->child.replies : runner->run->out;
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
		if (!runner->protocol->answer(
			episode, line, replies_of(runner)))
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

static enum child_status
play_episode(struct runner *runner, struct mz_episode *episode)
{
	struct mz_error *err = &runner->run->err;

	if (!runner->protocol->begin(episode, replies_of(runner)))
		return CHILD_FAILED;
	if (has_child(runner) && runner->child.process.pid == 0 &&
	    !child_start(&runner->child, runner->args->agent.command, err))
		return CHILD_FAILED;
	return answer_actions(runner, episode);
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

bool
has_agent_options(const struct play_args *args)
{
	const struct agent_args *agent = &args->agent;

	return agent->protocol != NULL || agent->command != NULL ||
	    agent->timeout > 0 || agent->max_steps > 0 ||
	    agent->view != MZ_NO_VIEW;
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

	if (has_child(runner)) {
		cli_each_maze(run, &runner->args->reading, play_one, runner);
		if (run->err.status == MZ_OK)
			child_finish(&runner->child, term_now() + EXIT_TIMEOUT,
			    &run->err);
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
		runner.results = has_child(&runner) || args->result != NULL ?
		    run->out :
		    NULL;
		play_all(&runner);
	} else if (cli_output_open(&file, args->result, &run->err)) {
		runner.results = &file.sink;
		play_all(&runner);
		cli_output_close(&file,
		    run->err.status == MZ_OK && runner.episodes > 0, &run->err);
	}
}
