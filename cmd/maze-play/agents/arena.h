/* agents/arena.h: has a program play each maze of a stream, for --agent. */
#ifndef MAZE_PLAY_AGENTS_ARENA_H
#define MAZE_PLAY_AGENTS_ARENA_H

#include "../options.h"

/* Whether any of the options for agents was given. */
bool has_agent_options(const struct play_args *args);

void play_agent(struct cli_run *run, const struct play_args *args);

#endif
