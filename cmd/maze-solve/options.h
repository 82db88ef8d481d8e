/* options.h: maze-solve's command line. */
#ifndef MAZE_SOLVE_OPTIONS_H
#define MAZE_SOLVE_OPTIONS_H

#include "cli/animate.h"
#include "cli/groups/reading.h"
#include "cli/groups/writing.h"

struct solve_args {
	struct cli_reading reading;
	const char *save;
	const struct mz_saver *saver; /* NULL for the form that each came in */
	const char *scenario;
	bool animate;
	struct cli_look look;
};

extern const struct cli_command maze_solve_command;

#endif
