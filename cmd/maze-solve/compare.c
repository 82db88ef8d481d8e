#include "compare.h"

#include "cli/destination.h"
#include "cli/steps.h"
#include "report.h"

struct comparison {
	struct cli_run *run;
	bool as_json, has_header;
};

/* A solver that has no meaning in the maze still gets its row, so that every
 * maze has as many. */
static bool
report_solver(const struct comparison *comparison,
    const struct mz_solver *solver, const struct mz_maze *maze)
{
	struct cli_run *run = comparison->run;
	const bool suits = mz_solver_suits(solver, maze);
	struct mz_solution solution = { 0 };
	const bool ok = !suits ||
	    mz_run_solver(
		solver, maze, &solution, NULL, run->progress, &run->err);

	if (ok) {
		cli_writing(run);
		mz_putf(run->out,
		    comparison->as_json ? "{\"solver\": \"%s\"" : "%s",
		    solver->name);
		put_report_count(run->out, comparison->as_json, "steps",
		    solution.route.known ? solution.route.steps : MZ_NO_COUNT);
		put_report_count(run->out, comparison->as_json, "visited",
		    suits ? solution.visited : MZ_NO_COUNT);
		mz_puts(run->out, comparison->as_json ? "}\n" : "\n");
		if (run->on_terminal)
			mz_sink_flush(run->out);
	}
	mz_route_free(&solution.route);
	return ok;
}

static void
put_header(struct comparison *comparison)
{
	if (!comparison->as_json && !comparison->has_header) {
		cli_writing(comparison->run);
		mz_puts(comparison->run->out, "solver,steps,visited\n");
	}
	comparison->has_header = true;
}

static bool
compare_on(
    void *context, struct mz_maze *maze, const struct cli_maze_input *input)
{
	struct comparison *comparison = context;
	struct cli_run *run = comparison->run;

	if (!cli_solve(run, maze))
		return false;
	if (!maze->route.known)
		cli_report_no_way(input);
	put_header(comparison);
	for (const struct mz_solver *solver = mz_solvers; solver->name != NULL;
	     solver++)
		if (!report_solver(comparison, solver, maze))
			return false;
	return mz_sink_check(run->out, &run->err);
}

void
compare_solvers(struct cli_run *run, const struct solve_args *args)
{
	struct cli_destination destination = { .run = run, .path = args->save };
	struct comparison comparison = { .run = run,
		.as_json = wants_json_report(args) };

	if (args->watching.animate || args->watching.speed > 0)
		mz_fail(&run->err, MZ_USAGE,
		    "--animate shows one solver, and not all");
	else if (check_report_name(run, args, "--solver all") &&
	    cli_input_set_add_operands(&destination.inputs, run) &&
	    cli_destination_open(&destination) &&
	    cli_each_maze(run, &args->reading, compare_on, &comparison) &&
	    run->bad_input == MZ_OK)
		put_header(&comparison);
	cli_destination_free(&destination);
}
