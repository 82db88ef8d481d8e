/* agents/runner.h: --agent, which has a program play each maze of the input. */
#ifndef MAZE_PLAY_AGENTS_RUNNER_H
#define MAZE_PLAY_AGENTS_RUNNER_H

#include "../options.h"

/* Whether any of the options for agents was given. */
bool has_agent_options(const struct play_args *args);

void play_agent(struct cli_run *run, const struct play_args *args);

#endif
