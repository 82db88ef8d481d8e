/* maze-solve adds a route to each maze, compares solvers, grades attempts, or
 * answers a scenario. */
#include "check.h"
#include "compare.h"
#include "scenario.h"
#include "solve.h"

static void
choose_job(struct cli_run *run, const struct solve_args *args)
{
	if (args->check || args->attempts != NULL)
		check_attempts(run, args);
	else if (args->by_cell || args->summary || args->strict)
		mz_fail(&run->err, MZ_USAGE,
		    "--by-cell, --summary and --strict need --check");
	else if (args->scenario != NULL)
		answer_scenario(run, args);
	else if (args->solver != mz_solvers && args->route != NULL &&
	    args->route != &mz_route_kinds[MZ_SHORTEST_ROUTE])
		mz_fail(&run->err, MZ_USAGE,
		    "--route %s has a search of its own, and does not go with "
		    "--solver",
		    args->route->name);
	else if (args->solver == NULL)
		compare_solvers(run, args);
	else
		solve_mazes(run, args);
}

int
main(int argc, char *argv[])
{
	struct solve_args args;
	struct cli_run run;

	if (cli_begin(&run, &maze_solve_command, argc, argv, &args))
		choose_job(&run, &args);
	return cli_finish(&run);
}
