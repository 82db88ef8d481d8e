/* Records, writes and parses replays, and moves a ghost along one. */
#include "game/game.h"

#include "solve/win.h"

/* This is in milliseconds, and keeps the sum of all pauses from overflowing. */
#define MAX_PAUSE UINT64_C(10000000000)

/* A longer game is not kept. */
#define MAX_STEPS 100000U

static bool
append(
    struct mz_replay *replay, unsigned side, int64_t time, struct mz_error *err)
{
	return MZ_APPEND(replay->steps, replay->count, replay->cap, err,
	    (struct mz_replay_step){ time / MZ_MILLISECOND, (uint8_t)side });
}

bool
mz_replay_add(
    struct mz_replay *replay, unsigned side, int64_t now, struct mz_error *err)
{
	replay->overflowed = replay->count == MAX_STEPS;
	return replay->overflowed || append(replay, side, now, err);
}

void
mz_put_replay(struct mz_sink *out, const struct mz_replay *replay)
{
	int64_t before = 0;

	for (size_t i = 0; i < replay->count && !replay->overflowed; i++) {
		mz_putc(out, (char)('a' + replay->steps[i].side));
		mz_put_uint(out, (uint64_t)(replay->steps[i].time - before));
		before = replay->steps[i].time;
	}
}

/* Leaves the replay empty unless the text is a valid walk to a goal. */
static bool
read_steps(struct mz_replay *replay, const struct mz_maze *maze,
    struct mz_text text, struct mz_error *err)
{
	struct mz_move move = { .to = maze->start };
	int64_t time = 0;

	while (text.len > 0) {
		const unsigned side = (unsigned)(*text.at - 'a');
		uint64_t pause;

		mz_text_skip(&text, 1);
		if (replay->count == MAX_STEPS ||
		    !mz_take_digits(&text, &pause) || pause > MAX_PAUSE ||
		    side >= mz_sides_of(maze) ||
		    !mz_move_through(maze, move.to, side, &move)) {
			replay->count = 0;
			return true;
		}
		time += (int64_t)pause * MZ_MILLISECOND;
		if (!append(replay, side, time, err))
			return false;
	}
	if (!mz_is_goal(maze, move.to))
		replay->count = 0;
	return true;
}

bool
mz_replay_of_win(struct mz_replay *replay, const struct mz_maze *maze,
    enum mz_objective objective, struct mz_text text, int64_t time,
    struct mz_error *err)
{
	struct mz_route route = { 0 };
	bool ok;

	*replay = (struct mz_replay){ 0 };
	ok = read_steps(replay, maze, text, err);
	if (ok && replay->count == 0)
		ok = mz_find_winning_walk(
		    maze, objective, MZ_ANY_LENGTH, &route, NULL, err);
	for (uint64_t step = 1; ok && step <= route.steps; step++) {
		const double share = (double)step / (double)route.steps;

		ok = append(replay, mz_route_side(&route, step - 1),
		    (int64_t)((double)time * share), err);
	}
	mz_route_free(&route);
	return ok;
}

int64_t
mz_ghost_due(const struct mz_ghost *ghost)
{
	if (ghost->replay == NULL || ghost->steps_taken == ghost->replay->count)
		return INT64_MAX;
	return ghost->replay->steps[ghost->steps_taken].time * MZ_MILLISECOND;
}

int64_t
mz_ghost_finish(const struct mz_ghost *ghost)
{
	const struct mz_replay *replay = ghost->replay;

	if (replay->count == 0)
		return 0;
	return replay->steps[replay->count - 1].time * MZ_MILLISECOND;
}

void
mz_ghost_advance(
    struct mz_ghost *ghost, const struct mz_maze *maze, int64_t now)
{
	while (mz_ghost_due(ghost) <= now) {
		struct mz_move move;

		mz_move_through(maze, ghost->node,
		    ghost->replay->steps[ghost->steps_taken++].side, &move);
		ghost->node = move.to;
	}
}
