/* game/replay.h: the steps of a game with their times, and a ghost that walks
 * them again. */
#ifndef MZ_GAME_REPLAY_H
#define MZ_GAME_REPLAY_H

#include "base/number.h"
#include "maze/ends.h"
#include "maze/rules.h"

struct mz_replay_step {
	int64_t time; /* since the game began, in whole milliseconds */
	uint8_t side;
};

/* Starts out zeroed. */
struct mz_replay {
	struct mz_replay_step *steps;
	size_t count, cap;
	bool overflowed; /* there were too many steps to keep */
};

bool mz_replay_add(
    struct mz_replay *replay, unsigned side, int64_t now, struct mz_error *err);

/* Writes each step as a letter for its side ('a' is side 0), and then the
 * milliseconds since the step before. It writes nothing if `overflowed`. */
void mz_put_replay(struct mz_sink *out, const struct mz_replay *replay);

/* Parses the replay of a win that took `time`. If the text is not a walk from
 * this maze's start to a goal, the replay takes the solver's walk at an even
 * pace instead. Free it whether or not this succeeds. */
bool mz_replay_of_win(struct mz_replay *replay, const struct mz_maze *maze,
    enum mz_objective objective, struct mz_text text, int64_t time,
    struct mz_error *err);

void mz_replay_free(struct mz_replay *replay);

/* With no replay, there is no ghost. */
struct mz_ghost {
	const struct mz_replay *replay;
	size_t steps_taken;
	uint64_t node;
};

/* Takes every step that is due by now. */
void mz_ghost_advance(
    struct mz_ghost *ghost, const struct mz_maze *maze, int64_t now);

/* These give the time of its next step, or INT64_MAX, and of its last. */
int64_t mz_ghost_due(const struct mz_ghost *ghost);
int64_t mz_ghost_finish(const struct mz_ghost *ghost);

#endif
