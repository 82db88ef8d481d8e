/* The protocol of the mms micromouse simulator. A command that only draws in
 * its window gets no answer, and nor does one that is unknown. */
#include "base/number.h"
#include "game/agents/episode.h"
#include "solve/win.h"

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

static bool
begin(struct mz_episode *episode, struct mz_sink *out, struct mz_error *err)
{
	struct mz_mouse *mouse = &episode->mouse;

	(void)out;
	if (!mz_mouse_init(mouse, episode->maze, err) ||
	    !mz_fewest_moves(
		&mouse->maze, MZ_REACH_GOAL, &episode->shortest, err))
		return false;
	if (episode->shortest != MZ_UNKNOWN_MOVES)
		episode->shortest /= 2;
	if (mouse->has_arrived)
		episode->outcome = mz_outcome_name(MZ_WON);
	return true;
}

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

/* An episode ends with the first run, so there is never a best one or a score.
 */
static void
put_stat(struct mz_sink *out, const struct mz_mouse *mouse, struct mz_text name)
{
	const struct mz_mileage *mileage = NULL;

	if (mz_text_take(&name, "total-"))
		mileage = &mouse->total;
	else if (mz_text_take(&name, "current-run-") && mouse->is_running)
		mileage = &mouse->run;
	if (mileage != NULL && mz_text_is(name, "distance"))
		mz_put_decimal(out, (double)mileage->half_steps / 2);
	else if (mileage != NULL && mz_text_is(name, "turns"))
		mz_put_uint(out, mileage->turns);
	else if (mileage != NULL && mz_text_is(name, "effective-distance"))
		mz_put_decimal(out, mileage->effective_distance);
	else
		mz_puts(out, "-1");
}

static void
sense(const struct mz_mouse *mouse, unsigned turn, uint64_t half_steps,
    struct mz_sink *out)
{
	const bool is_wall =
	    mz_mouse_senses_wall(mouse, turn, MZ_MAX(half_steps, 1));

	mz_puts(out, is_wall ? "true" : "false");
}

static void
move(struct mz_episode *episode, uint64_t half_steps, struct mz_sink *out)
{
	mz_puts(
	    out, mz_mouse_move(&episode->mouse, half_steps) ? "ack" : "crash");
	if (episode->mouse.has_arrived)
		episode->outcome = mz_outcome_name(MZ_WON);
	mz_episode_count_step(episode);
}

static void
obey(struct mz_episode *episode, const struct command *command,
    struct mz_text argument, struct mz_sink *out)
{
	struct mz_mouse *mouse = &episode->mouse;

	switch (command->kind) {
	case WIDTH:
		mz_put_uint(out, mouse->maze.grid.width / 2);
		break;
	case HEIGHT:
		mz_put_uint(out, mouse->maze.grid.height / 2);
		break;
	case SENSE:
		sense(mouse, command->amount, count_of(argument), out);
		break;
	case MOVE:
		move(episode, command->amount * count_of(argument), out);
		break;
	case TURN:
		mz_mouse_turn(mouse, command->amount);
		mz_puts(out, "ack");
		break;
	case WAS_RESET:
		mz_puts(out, "false");
		break;
	case RESET:
		mz_mouse_reset(mouse);
		mz_puts(out, "ack");
		break;
	case STAT:
		put_stat(out, mouse, argument);
		break;
	}
	mz_putc(out, '\n');
}

static bool
answer(struct mz_episode *episode, struct mz_text line, struct mz_sink *out,
    struct mz_error *err)
{
	const struct mz_text name = mz_text_word(&line);

	(void)err;
	for (size_t i = 0; i < MZ_COUNT(commands); i++) {
		if (mz_text_is(name, commands[i].name)) {
			obey(episode, &commands[i], mz_text_word(&line), out);
			break;
		}
	}
	return true;
}

static void
put_counts(struct mz_sink *out, const struct mz_episode *episode)
{
	const struct mz_mouse *mouse = &episode->mouse;

	mz_puts(out, ", \"moves\": ");
	mz_put_decimal(out, (double)mouse->total.half_steps / 2);
	mz_putf(out, ", \"turns\": %llu, \"crashes\": %llu",
	    (unsigned long long)mouse->total.turns,
	    (unsigned long long)mouse->crashes);
}

const struct mz_protocol mz_mms_protocol = {
	.name = "mms",
	.about = "the commands of the mms micromouse simulator",
	.begin = begin,
	.answer = answer,
	.put_counts = put_counts,
};
