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

/* Whether a route, a solver or an animation was asked for. */
static inline bool
has_search_options(const struct solve_args *args)
{
	return args->route != NULL || !has_default_solver(args) ||
	    args->animation.animate || args->animation.speed > 0;
}

extern const struct cli_command maze_solve_command;

/* reports.c: the three reports that maze-solve can write in place of mazes. */

/* These do --check, --solver all and --scenario. Each checks its options and
 * then opens the destination. */
void check_attempts(struct cli_run *run, const struct solve_args *args,
    struct cli_destination *destination);
void compare_solvers(struct cli_run *run, const struct solve_args *args,
    struct cli_destination *destination);
void answer_scenario(struct cli_run *run, const struct solve_args *args,
    struct cli_destination *destination);

#endif
