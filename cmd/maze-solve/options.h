/* options.h: maze-solve's command line. */
#ifndef MAZE_SOLVE_OPTIONS_H
#define MAZE_SOLVE_OPTIONS_H

#include "cli/animate.h"
#include "cli/groups/reading.h"
#include "cli/groups/writing.h"
#include "solve/solvers.h"

struct solve_args {
	struct cli_reading reading;
	const char *save;
	const struct mz_saver *saver; /* NULL for the form that each came in */
	const struct mz_solver *solver;
	const char *scenario;
	const char *attempts;
	bool check, by_cell, summary, strict;
	bool animate;
	struct cli_look look;
};

extern const struct cli_command maze_solve_command;

#endif
