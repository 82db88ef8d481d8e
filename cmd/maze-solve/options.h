/* options.h: maze-solve's command line, and the reports that it can ask for. */
#ifndef MAZE_SOLVE_OPTIONS_H
#define MAZE_SOLVE_OPTIONS_H

#include "cli/destination.h"
#include "cli/options/reading.h"
#include "cli/options/writing.h"
#include "solve/grade.h"
#include "solve/routes.h"
#include "solve/solvers.h"

struct solve_args {
	struct cli_reading reading;
	const char *save;
	const struct mz_saver *saver;	   /* NULL to keep the input form */
	const struct mz_route_kind *route; /* NULL unless one was given */
	const struct mz_solver *solver;	   /* NULL to compare them all */
	const char *scenario;
	const char *attempts;
	bool check, by_cell, summary, strict;
	struct cli_animation_options animation;
};

static inline bool
has_default_solver(const struct solve_args *args)
{
	return args->solver == &mz_solvers[0];
}

static inline bool
wants_check(const struct solve_args *args)
{
	return args->check || args->attempts != NULL;
}

extern const struct cli_command maze_solve_command;

/* Checks the name of the output, opens it, and writes the report that --check,
 * --scenario or --solver all asks for in place of the mazes. */
void write_report(
    const struct solve_args *args, struct cli_destination *destination);

#endif
