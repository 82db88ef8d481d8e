/* agents/options.h: the options that have a program play. */
#ifndef MAZE_PLAY_AGENTS_OPTIONS_H
#define MAZE_PLAY_AGENTS_OPTIONS_H

#include "cli/option.h"
#include "game/agents/episode.h"

struct agent_args {
	const struct mz_protocol *protocol; /* NULL if a person plays */
	const char *command;
	uint64_t view, most_steps;
	int64_t timeout; /* or 0 for the usual one */
};

extern const struct cli_option agent_option, run_option, view_option,
    max_steps_option, timeout_option;

#endif
