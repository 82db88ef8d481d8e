/* The protocol of the mms micromouse simulator, and the mouse that it drives. A
 * command that only draws in the simulator's window gets no answer, and nor
 * does one that is unknown. */
#include "game/agents/episode.h"
#include "game/scores/score.h"
#include "maze/gaps.h"
#include "maze/lattice.h"
#include "solve/win.h"

static bool
is_goal(const struct mz_mouse *mouse, uint32_t x, uint32_t y)
{
	const struct mz_pos pos = { x, y };

	return mz_is_cell(pos) && mz_is_goal(&mouse->maze, mz_node_at(pos));
}

/* Whether the maze has goals, all inside it. A mouse does not know to look for
 * an exit in the outer wall. */
static bool
has_inner_goals(const struct mz_maze *maze)
{
	for (size_t i = 0; i < maze->goals.count; i++)
		if (mz_grid_on_border(
			&maze->grid, mz_pos_of(maze->goals.items[i])))
			return false;
	return maze->goals.count > 0;
}

/* Puts the mouse back at the start. */
static void
mouse_reset(struct mz_mouse *mouse)
{
	mouse->pos = mz_pos_of(mouse->maze.start);
	mouse->heading = 0;
	mouse->is_running = false;
}

/* Puts the mouse in the bottom-left cell, facing north. Its goals are the
 * maze's if those are inside it, and else the centre. */
static bool
begin(struct mz_episode *episode, struct mz_sink *out)
{
	const struct mz_maze *maze = episode->maze;
	struct mz_mouse *mouse = &episode->mouse;
	struct mz_maze *cells = &mouse->maze, goals_alone = *maze;
	struct mz_error *err = episode->err;

	(void)out;
	if (!mz_need_lattice(maze, "a mouse", err) ||
	    !mz_copy_lattice(cells, maze, err) ||
	    !mz_micromouse_ends(cells, err))
		return false;
	if (!mz_is_open(cells, cells->start))
		return mz_refuse(err,
		    "a mouse starts in the bottom-left cell, and that is "
		    "solid");
	goals_alone.has_start = false;
	if (has_inner_goals(maze)) {
		cells->goals.count = 0;
		if (!mz_copy_end_cells(cells, &goals_alone, err))
			return false;
	}
	if (!mz_fewest_moves(cells, MZ_REACH_GOAL, &episode->shortest, err))
		return false;
	if (episode->shortest != MZ_UNKNOWN_MOVES)
		episode->shortest /= 2;
	mouse_reset(mouse);
	mouse->has_arrived = is_goal(mouse, mouse->pos.x, mouse->pos.y);
	if (mouse->has_arrived)
		episode->outcome = mz_outcome_name(MZ_WON);
	return true;
}

/* Whether there is a wall or a post within so many half steps, `turn` headings
 * to the right of straight on. */
static bool
senses_wall(const struct mz_mouse *mouse, unsigned turn, uint64_t half_steps)
{
	struct mz_pos pos = mouse->pos;

	for (uint64_t i = 0; i < half_steps; i++) {
		pos =
		    mz_step_around(pos, (mouse->heading + turn) % MZ_HEADINGS);
		if (!mz_grid_get(&mouse->maze.grid, pos))
			return true;
	}
	return false;
}

static void
add_straight(struct mz_mouse_stats *stats, uint64_t half_steps)
{
	const double cells = (double)half_steps / 2;

	stats->half_steps += half_steps;
	stats->effective_distance += cells > 2 ? cells / 2 + 1 : cells;
}

/* Goes forward, and stops at a goal. It returns false for a crash, which leaves
 * the mouse as far as it got. A diagonal step goes from edge to edge, across
 * the corner of a cell, and that cell may be the goal. */
static bool
mouse_move(struct mz_mouse *mouse, uint64_t half_steps)
{
	const bool at_start = mz_node_at(mouse->pos) == mouse->maze.start;
	uint64_t taken = 0;

	for (; taken < half_steps && !mouse->has_arrived &&
	     !senses_wall(mouse, 0, 1);
	     taken++) {
		const struct mz_pos from = mouse->pos;

		mouse->pos = mz_step_around(from, mouse->heading);
		mouse->has_arrived = is_goal(mouse, mouse->pos.x, from.y) ||
		    is_goal(mouse, from.x, mouse->pos.y);
	}
	if (at_start && taken > 0) {
		mouse->run = (struct mz_mouse_stats){ 0 };
		mouse->is_running = true;
	}
	add_straight(&mouse->total, taken);
	add_straight(&mouse->run, taken);
	if (mouse->has_arrived || (taken == half_steps && taken > 0))
		return true;
	mouse->crashes++;
	return false;
}

/* Commands. */

enum kind { WIDTH, HEIGHT, SENSE, MOVE, TURN, WAS_RESET, RESET, STAT };

static const struct command {
	const char *name;
	enum kind kind;
	unsigned amount; /* headings to the right, or half steps forward */
} commands[] = {
	{ "wallFront", SENSE, 0 },
	{ "wallRight", SENSE, 2 },
	{ "wallLeft", SENSE, 6 },
	{ "moveForward", MOVE, 2 },
	{ "turnRight", TURN, 2 },
	{ "turnLeft", TURN, 6 },
	{ "wallBack", SENSE, 4 },
	{ "wallFrontRight", SENSE, 1 },
	{ "wallBackRight", SENSE, 3 },
	{ "wallBackLeft", SENSE, 5 },
	{ "wallFrontLeft", SENSE, 7 },
	{ "moveForwardHalf", MOVE, 1 },
	{ "turnRight90", TURN, 2 },
	{ "turnLeft90", TURN, 6 },
	{ "turnRight45", TURN, 1 },
	{ "turnLeft45", TURN, 7 },
	{ "mazeWidth", WIDTH, 0 },
	{ "mazeHeight", HEIGHT, 0 },
	{ "wasReset", WAS_RESET, 0 },
	{ "ackReset", RESET, 0 },
	{ "getStat", STAT, 0 },
};

/* A count is 1 if it is left out, and 0 if it is not a positive number. */
static uint64_t
count_of(struct mz_text word)
{
	struct mz_whole count = { 1, false };

	if (word.len > 0 &&
	    (!mz_parse_whole(word, &count, NULL) || count.negative))
		return 0;
	return MZ_MIN(count.size, MZ_MAX_SIDE);
}

/* An episode ends with the first run, so the statistics of a best run, and the
 * score, are always -1. */
static void
put_stat(struct mz_sink *out, const struct mz_mouse *mouse, struct mz_text name)
{
	const struct mz_mouse_stats *stats = NULL;

	if (mz_text_take(&name, "total-"))
		stats = &mouse->total;
	else if (mz_text_take(&name, "current-run-") && mouse->is_running)
		stats = &mouse->run;
	if (stats != NULL && mz_text_is(name, "distance"))
		mz_put_decimal(out, (double)stats->half_steps / 2);
	else if (stats != NULL && mz_text_is(name, "turns"))
		mz_put_uint(out, stats->turns);
	else if (stats != NULL && mz_text_is(name, "effective-distance"))
		mz_put_decimal(out, stats->effective_distance);
	else
		mz_puts(out, "-1");
}

static void
run_command(struct mz_episode *episode, const struct command *command,
    struct mz_text argument, struct mz_sink *out)
{
	struct mz_mouse *mouse = &episode->mouse;
	const uint64_t count = count_of(argument);
	bool result;

	switch (command->kind) {
	case WIDTH:
		mz_put_uint(out, mouse->maze.grid.width / 2);
		break;
	case HEIGHT:
		mz_put_uint(out, mouse->maze.grid.height / 2);
		break;
	case SENSE:
		result = senses_wall(mouse, command->amount, MZ_MAX(count, 1));
		mz_puts(out, result ? "true" : "false");
		break;
	case MOVE:
		result = mouse_move(mouse, command->amount * count);
		mz_puts(out, result ? "ack" : "crash");
		if (mouse->has_arrived)
			episode->outcome = mz_outcome_name(MZ_WON);
		mz_episode_count_step(episode);
		break;
	case TURN:
		mouse->heading =
		    (mouse->heading + command->amount) % MZ_HEADINGS;
		mouse->total.turns++;
		mouse->run.turns++;
		mz_puts(out, "ack");
		break;
	case WAS_RESET:
		mz_puts(out, "false");
		break;
	case RESET:
		mouse_reset(mouse);
		mz_puts(out, "ack");
		break;
	case STAT:
		put_stat(out, mouse, argument);
		break;
	}
	mz_putc(out, '\n');
}

static bool
answer(struct mz_episode *episode, struct mz_text line, struct mz_sink *out)
{
	const struct mz_text name = mz_text_word(&line);
	size_t i = 0;

	while (i < MZ_COUNT(commands) && !mz_text_is(name, commands[i].name))
		i++;
	if (i < MZ_COUNT(commands))
		run_command(episode, &commands[i], mz_text_word(&line), out);
	return true;
}

static void
put_counts(struct mz_sink *out, const struct mz_episode *episode)
{
	const struct mz_mouse *mouse = &episode->mouse;

	mz_puts(out, ", \"moves\": ");
	mz_put_decimal(out, (double)mouse->total.half_steps / 2);
	mz_put_count_member(out, "turns", mouse->total.turns);
	mz_put_count_member(out, "crashes", mouse->crashes);
}

const struct mz_protocol mz_mms_protocol = {
	.name = "mms",
	.about = "the commands of the mms micromouse simulator",
	.begin = begin,
	.answer = answer,
	.put_counts = put_counts,
};
