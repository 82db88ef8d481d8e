/* cli/options/watching.h: the options that say how --animate shows the work. */
#ifndef MZ_CLI_OPTIONS_WATCHING_H
#define MZ_CLI_OPTIONS_WATCHING_H

#include "cli/options/look.h"

struct cli_watching {
	bool animate;
	uint64_t speed; /* 0 if none was given */
	struct cli_look look;
};

/* This sets `speed`. Each command has its own option for `animate`. */
extern const struct cli_option cli_speed_option;

#endif
