/* cli/options/ends.h: --start and --goal. */
#ifndef MZ_CLI_OPTIONS_ENDS_H
#define MZ_CLI_OPTIONS_ENDS_H

#include "cli/option.h"
#include "maze/chosen_ends.h"

/* The field of both is one struct mz_chosen_ends. */
extern const struct cli_option cli_start_option, cli_goal_option;

#define CLI_ENDS_SLOTS(at) \
	{ &cli_start_option, .offset = (at) }, \
	{ \
		&cli_goal_option, .offset = (at) \
	}

#endif
