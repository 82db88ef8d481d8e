#include "arena.h"

#include "../maze.h"
#include "../outputs.h"
#include "child.h"
#include "cli/play.h"
#include "cli/steps.h"
#include "tui/host.h"

#define USUAL_TIMEOUT (10 * MZ_SECOND)

/* An agent has so long to finish once its input has ended. */
#define TIME_TO_FINISH MZ_SECOND

/* Between two steps, a micromouse may draw on each cell many times over. An
 * agent that sends more lines than these allow is flooding. */
#define IDLE_LINES 2000000U
#define IDLE_LINES_A_POSITION 16U

struct arena {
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
has_child(const struct arena *arena)
{
	return arena->args->agent.command != NULL;
}

static struct mz_sink *
replies_of(struct arena *arena)
{
	return has_child(arena) ? &arena->child.replies : arena->run->out;
}

static int64_t
next_deadline(const struct arena *arena)
{
	const int64_t timeout = arena->args->agent.timeout;

	return term_now() + (timeout > 0 ? timeout : USUAL_TIMEOUT);
}

/* A line that is too long is left empty, which is no action. */
static enum child_news
next_action(struct arena *arena, int64_t deadline, struct mz_text *line)
{
	struct mz_error *err = &arena->run->err;

	if (has_child(arena))
		return child_listen(&arena->child, deadline, line, err);
	arena->actions_ended =
	    mz_source_record(&arena->actions.source, MZ_LONGEST_ACTION,
		&arena->action) == MZ_LINE_NONE;
	*line = mz_text_in(&arena->action);
	if (!mz_sink_check(arena->run->out, err) || err->status != MZ_OK)
		return CHILD_FAILED;
	return arena->actions_ended ? CHILD_DIED : CHILD_LINE;
}

/* Returns CHILD_LINE once the episode is over, or else how the agent was lost
 * before that. */
static enum child_news
answer_actions(struct arena *arena, struct mz_episode *episode)
{
	const struct mz_grid *grid = &episode->maze->grid;
	const uint64_t most_idle = IDLE_LINES +
	    (uint64_t)IDLE_LINES_A_POSITION * grid->width * grid->height;
	int64_t deadline = next_deadline(arena);
	uint64_t idle = 0;

	while (episode->outcome == NULL) {
		const uint64_t steps = episode->steps;
		struct mz_text line;
		const enum child_news news =
		    next_action(arena, deadline, &line);

		if (news != CHILD_LINE)
			return news;
		if (!arena->protocol->answer(
			episode, line, replies_of(arena), &arena->run->err))
			return CHILD_FAILED;
		idle = episode->steps > steps ? 0 : idle + 1;
		if (idle > most_idle &&
		    (has_child(arena) || episode->most_steps > 0))
			return CHILD_FLOODED;
		if (idle == 0)
			deadline = next_deadline(arena);
	}
	return CHILD_LINE;
}

static enum child_news
play_episode(struct arena *arena, struct mz_episode *episode)
{
	struct mz_error *err = &arena->run->err;

	if (!arena->protocol->begin(episode, replies_of(arena), err))
		return CHILD_FAILED;
	if (has_child(arena) && arena->child.pid == 0 &&
	    !child_start(&arena->child, arena->args->agent.command, err))
		return CHILD_FAILED;
	return answer_actions(arena, episode);
}

static void
put_result(
    struct arena *arena, struct mz_episode *episode, enum child_news news)
{
	static const char *const losses[] = { [CHILD_DIED] = "died",
		[CHILD_STALLED] = "stalled",
		[CHILD_FLOODED] = "flooded" };
	struct mz_sink *out = arena->results;

	if (news != CHILD_LINE)
		episode->outcome = losses[news];
	mz_putc(out, '{');
	mz_put_episode_name(out, episode);
	mz_putf(out, ", \"steps\": %llu", (unsigned long long)episode->steps);
	mz_put_episode_result(out, arena->protocol, episode);
	mz_puts(out, "}\n");
	mz_sink_flush(out);
}

/* An agent that left after its last episode has not lost this one, and is
 * started again for it. */
static bool
play_and_report(struct arena *arena, const struct mz_episode *fresh)
{
	const bool was_running = arena->child.pid > 0;
	struct mz_episode episode = *fresh;
	enum child_news news = play_episode(arena, &episode);

	if (news == CHILD_DIED && was_running && episode.steps == 0) {
		child_stop(&arena->child);
		mz_episode_free(&episode);
		episode = *fresh;
		news = play_episode(arena, &episode);
	}
	if (news != CHILD_LINE || !arena->protocol->plays_games)
		child_stop(&arena->child);
	if (news != CHILD_FAILED && arena->results != NULL)
		put_result(arena, &episode, news);
	mz_episode_free(&episode);
	return news != CHILD_FAILED;
}

static bool
set_up_game(
    struct arena *arena, struct mz_maze *maze, struct mz_episode *episode)
{
	const struct play_args *args = arena->args;
	struct cli_game options = args->game;

	options.mode = mode_for(args, maze);
	episode->rules = cli_rules(&options);
	episode->rules.limit = (int64_t)args->limit * MZ_SECOND;
	return mz_maze_need_ends(maze, &arena->run->err) &&
	    cli_fit_to_mode(arena->run, &options, episode->seed, maze);
}

/* A maze with no seed is given one, so that a run can be repeated. */
static bool
play_one(
    void *context, struct mz_maze *maze, const struct cli_maze_input *input)
{
	struct arena *arena = context;
	const struct play_args *args = arena->args;
	struct cli_run *run = arena->run;
	struct mz_episode episode = { .maze = maze,
		.number = ++arena->episodes,
		.most_steps = args->agent.most_steps,
		.view = args->agent.view };

	if (episode.number > 1 && !has_child(arena) &&
	    !arena->protocol->plays_games) {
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
	if (arena->protocol->plays_games && !set_up_game(arena, maze, &episode))
		return false;
	return play_and_report(arena, &episode) && !arena->actions_ended;
}

bool
has_agent_options(const struct play_args *args)
{
	const struct agent_args *agent = &args->agent;

	return agent->protocol != NULL || agent->command != NULL ||
	    agent->timeout > 0 || agent->most_steps > 0 ||
	    agent->view != MZ_NO_VIEW;
}

static bool
check_options(struct cli_run *run, const struct play_args *args)
{
	const struct agent_args *agent = &args->agent;
	const char *fault = NULL;

	if (agent->protocol == NULL)
		fault = "--run, --view, --max-steps and --timeout need --agent";
	else if (args->scores || args->daily.wanted || args->ghost ||
	    writes_maze(args) || args->game.mode == &quiz_mode)
		fault = "--agent does not go with --scores, --daily, --ghost, "
			"--format, --save or the quiz";
	else if (!agent->protocol->plays_games &&
	    (agent->view != MZ_NO_VIEW || args->game.mode != NULL ||
		args->limit > 0 || args->reading.ends.has_start))
		fault = "a mouse plays by its own rules, with no --view, "
			"--mode, --limit or --start";
	else if (agent->command == NULL && agent->timeout > 0)
		fault = "--timeout needs --run";
	else if (agent->command == NULL && cli_is_standard(cli_first_file(run)))
		fault = "the actions come from standard input, so name a file "
			"of mazes, or give --run";
	return fault == NULL || mz_fail(&run->err, MZ_USAGE, "%s", fault);
}

static void
play_all(struct arena *arena)
{
	struct cli_run *run = arena->run;

	if (has_child(arena)) {
		cli_each_maze(run, &arena->args->reading, play_one, arena);
		if (run->err.status == MZ_OK)
			child_dismiss(&arena->child,
			    term_now() + TIME_TO_FINISH, &run->err);
		child_stop(&arena->child);
	} else if (cli_input_open(&arena->actions, run, "-")) {
		mz_source_forget(&arena->actions.source);
		cli_each_maze(run, &arena->args->reading, play_one, arena);
		cli_input_close(&arena->actions);
	}
	mz_sink_free(&arena->action);
}

void
play_agent(struct cli_run *run, const struct play_args *args)
{
	struct arena arena = {
		.run = run, .args = args, .protocol = args->agent.protocol
	};
	struct cli_output file;

	if (!check_options(run, args) || !check_result(run, args))
		return;
	if (cli_is_standard(args->result)) {
		arena.results =
		    has_child(&arena) || args->result != NULL ? run->out : NULL;
		play_all(&arena);
	} else if (cli_output_open(&file, args->result, &run->err)) {
		arena.results = &file.sink;
		play_all(&arena);
		cli_output_close(&file,
		    run->err.status == MZ_OK && arena.episodes > 0, &run->err);
	}
}
