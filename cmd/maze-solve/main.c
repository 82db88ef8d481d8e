/* maze-solve adds a route to each maze and passes it on, animating the search
 * if asked. The options that write a report instead are handed to reports.c. */
#include "cli/animate.h"
#include "cli/steps.h"
#include "maze/rules.h"
#include "options.h"

struct job {
	struct cli_run *run;
	const struct solve_args *args;
	const struct mz_saver *saver; /* NULL to keep the input form */
	struct cli_destination *destination;
	struct cli_animation_target target;
	const struct mz_route_kind *route;
	uint64_t unsolved;
	bool has_warned; /* of a route that does not win */

	/* The results of the last search. The route moves on to the maze. */
	struct mz_solution solution;
	struct mz_trace trace;
};

static bool
may_give_up(const struct job *job)
{
	return job->args->solver->traits & MZ_MAY_GIVE_UP;
}

/* Finds the route, and records the search in `trace` unless that is NULL. With
 * the default solver the route comes from a fast search that records nothing,
 * so a second search makes the trace. */
static bool
search(struct job *job, struct mz_maze *maze, struct mz_trace *trace)
{
	struct cli_run *run = job->run;
	bool ok;

	if (has_default_solver(job->args))
		return cli_find_route(run, job->route, maze) &&
		    (trace == NULL ||
			mz_trace_route(
			    maze, trace, &job->solution.visited, &run->err));
	if (!mz_maze_need_ends(maze, &run->err))
		return false;
	ok = mz_run_solver(job->args->solver, maze, &job->solution, trace,
	    run->progress, &run->err);
	mz_route_free(&maze->route);
	maze->route = job->solution.route;
	return ok && (may_give_up(job) || cli_check_search_result(run, maze));
}

/* Warns, once, of a route that does not win. The classic solvers and --route
 * fewest-turns ignore doors and pickups. So does --route shortest, but there
 * the user asked for just that. */
static bool
warn_if_losing(struct job *job, const struct mz_maze *maze)
{
	const struct solve_args *args = job->args;
	const bool by_solver = !has_default_solver(args);
	bool wins;

	if (job->has_warned || !maze->route.known ||
	    args->route == &mz_route_kinds[MZ_SHORTEST_ROUTE] ||
	    (!by_solver && job->route == &mz_route_kinds[MZ_WINNING_ROUTE]))
		return true;
	if (!mz_route_wins(maze, &wins, &job->run->err))
		return false;
	job->has_warned = !wins;
	if (!wins)
		cli_warn(job->run,
		    "--%s %s ignores doors and pickups; leave it out for a "
		    "route that wins",
		    by_solver ? "solver" : "route",
		    by_solver ? args->solver->name : job->route->name);
	return true;
}

/* Returns the name that the animation shows. In a maze with no doors or pickups
 * to deal with, the winning route is just the solver's route. */
static const char *
name_of_search(const struct job *job, const struct mz_maze *maze)
{
	const enum mz_objective objective = mz_objective_of(maze);

	if (job->route == &mz_route_kinds[MZ_FEWEST_TURNS])
		return job->route->name;
	if (!has_default_solver(job->args) ||
	    job->route == &mz_route_kinds[MZ_SHORTEST_ROUTE] ||
	    !mz_has_tasks(maze, objective))
		return job->args->solver->name;
	return objective == MZ_TAKE_PICKUPS ? MZ_COLLECT_MODE :
					      job->route->name;
}

static bool
animate_search(struct job *job, const struct mz_maze *maze,
    const struct cli_maze_input *input)
{
	struct mz_show show = { .kind = has_default_solver(job->args) ?
		    MZ_ORIGINAL_SEARCH :
		    MZ_SEARCH,
		.maze = maze,
		.trace = &job->trace,
		.name = name_of_search(job, maze) };
	struct mz_sink closing = { 0 };
	bool ok;

	mz_putf(&closing, "%s: ", show.name);
	if (maze->route.known)
		mz_putf(&closing, "a route of %llu steps",
		    (unsigned long long)maze->route.steps);
	else
		mz_puts(
		    &closing, may_give_up(job) ? "gave up" : "no way through");
	mz_putf(&closing, ", %llu places visited",
	    (unsigned long long)job->solution.visited);
	if (job->solution.walked > 0)
		mz_putf(&closing, ", %llu steps walked",
		    (unsigned long long)job->solution.walked);
	show.closing = mz_sink_string(&closing);
	ok = mz_sink_check(&closing, &job->run->err) &&
	    cli_animate(&job->target, show, job->destination, input);
	mz_sink_free(&closing);
	return ok;
}

static void
report_unsolved(struct job *job, const struct cli_maze_input *input)
{
	job->unsolved++;
	if (!may_give_up(job))
		cli_report_no_way(input);
	else
		mz_fail(&job->run->deferred_error, MZ_NO_WAY,
		    "%s: the %s solver gave up (maze %llu)", input->file.name,
		    job->args->solver->name,
		    (unsigned long long)input->reader.number);
}

static bool
solve_one(
    void *context, struct mz_maze *maze, const struct cli_maze_input *input)
{
	struct job *job = context;
	const struct mz_saver *saver = job->saver != NULL ?
	    job->saver :
	    cli_saver_of_form(input->reader.form);
	const bool is_animated = job->target.kind != CLI_NO_ANIMATION;

	mz_trace_clear(&job->trace);
	if (!search(job, maze, is_animated ? &job->trace : NULL) ||
	    !warn_if_losing(job, maze))
		return false;
	if (is_animated && !animate_search(job, maze, input))
		return false;
	if (!maze->route.known)
		report_unsolved(job, input);
	if (job->target.kind == CLI_TO_GIF)
		return true;
	if (maze->wants_stats && !cli_measure(job->run, MZ_AS_ORIGINAL, maze))
		return false;
	return cli_destination_begin_maze(job->destination, input) &&
	    cli_destination_end_maze(
		job->destination, cli_write(job->run, saver, maze));
}

static void
append_unsolved_count(const struct job *job)
{
	struct mz_sink *message = &job->run->deferred_error.message;
	const unsigned long long more = job->unsolved - 1;

	if (may_give_up(job))
		mz_putf(message, ", and on %llu more", more);
	else
		mz_putf(message, ", and neither %s %llu more",
		    more == 1 ? "has" : "have", more);
}

static void
solve_mazes(struct cli_run *run, const struct solve_args *args,
    struct cli_destination *destination)
{
	struct job job = { .run = run,
		.args = args,
		.route = args->route != NULL ?
		    args->route :
		    &mz_route_kinds[MZ_WINNING_ROUTE],
		.destination = destination };
	const bool wants_gif =
	    cli_wants_gif(&args->animation, args->save, args->saver != NULL);

	destination->lossless = !wants_gif;
	if ((wants_gif ||
		cli_choose_saver(run, args->saver, args->save, &job.saver)) &&
	    cli_destination_open(destination) &&
	    cli_choose_animation_target(
		&job.target, run, &args->animation, wants_gif) &&
	    cli_each_maze(run, &args->reading, solve_one, &job) &&
	    job.unsolved > 1)
		append_unsolved_count(&job);
	cli_end_animation(&job.target, destination);
	mz_sink_free(&job.trace.events);
}

static void
dispatch(struct cli_run *run, const struct solve_args *args,
    struct cli_destination *destination)
{
	if (args->check || args->attempts != NULL)
		check_attempts(run, args, destination);
	else if (args->by_cell || args->summary || args->strict)
		mz_fail(&run->err, MZ_USAGE,
		    "--by-cell, --summary and --strict need --check");
	else if (args->scenario != NULL)
		answer_scenario(run, args, destination);
	else if (!has_default_solver(args) && args->route != NULL &&
	    args->route != &mz_route_kinds[MZ_SHORTEST_ROUTE])
		mz_fail(&run->err, MZ_USAGE,
		    "--route %s has a search of its own, and does not go with "
		    "--solver",
		    args->route->name);
	else if (args->solver == NULL)
		compare_solvers(run, args, destination);
	else
		solve_mazes(run, args, destination);
}

int
main(int argc, char *argv[])
{
	struct solve_args args;
	struct cli_run run;
	struct cli_destination destination = { .run = &run };

	if (cli_begin(&run, &maze_solve_command, argc, argv, &args) &&
	    cli_input_set_add_operands(&destination.inputs, &run) &&
	    cli_input_set_add(&destination.inputs, args.attempts, &run.err) &&
	    cli_input_set_add(&destination.inputs, args.scenario, &run.err)) {
		destination.path = args.save;
		dispatch(&run, &args, &destination);
	}
	cli_destination_free(&destination);
	return cli_finish(&run);
}
