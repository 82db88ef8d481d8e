/* options.h: maze-stats's command line. */
#ifndef MAZE_STATS_OPTIONS_H
#define MAZE_STATS_OPTIONS_H

#include "cli/options/reading.h"
#include "cli/options/writing.h"
#include "reports.h"

struct stats_args {
	struct cli_reading reading;
	const char *save;
	const struct report *report; /* NULL to go by the name */
	bool summary, all;
};

extern const struct cli_command maze_stats_command;

#endif
