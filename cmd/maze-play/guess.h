/* The game of --mode guess, with the pack that it is played from. */
#ifndef MAZE_PLAY_GUESS_H
#define MAZE_PLAY_GUESS_H

#include "cli/run.h"
#include "game/outcome.h"
#include "tui/scene.h"

struct guess_outcome {
	enum mz_outcome outcome;
	int64_t time;
	unsigned rounds, answered, right, score, eagle_eyes;
};

struct guess;

/* NULL on failure. Draws a seed into the arguments if they have none. */
struct guess *guess_open(struct cli_run *run);
struct mz_scene guess_scene(struct guess *guess);
struct guess_outcome guess_outcome(const struct guess *guess);

/* NULL will do. */
void guess_close(struct guess *guess);

#endif
