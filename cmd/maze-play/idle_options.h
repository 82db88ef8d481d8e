/* idle_options.h: warns of options that the job in hand has no use for. */
#ifndef MAZE_PLAY_IDLE_OPTIONS_H
#define MAZE_PLAY_IDLE_OPTIONS_H

#include "cli/run.h"
#include "options.h"

enum play_job {
	PLAYS_MAZE = 1,
	PLAYS_QUIZ = 2,
	RUNS_AGENT = 4,
	SHOWS_SCORES = 8,
	OPENS_MENU = 16
};

void warn_of_idle_options(struct cli_run *run, enum play_job job);

/* Call this for a single game, once its mode is settled and before the
 * maze is fitted to that. */
void warn_of_other_modes(struct cli_run *run, const struct mz_mode *mode,
    const struct mz_maze *maze);

#endif
