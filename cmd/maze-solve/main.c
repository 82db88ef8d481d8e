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
	struct cli_destination destination;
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
	struct mz_show show = { .maze = maze, .trace = &job->trace };
	struct mz_sink closing = { 0 };
	bool ok;

	show.kind =
	    has_default_solver(job->args) ? MZ_ORIGINAL_SEARCH : MZ_SEARCH;
	show.name = name_of_search(job, maze);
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
	    cli_animate(&job->target, show, &job->destination, input);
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
		    job->args->solver->name, input->reader.number);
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
	    !warn_if_losing(job, maze) ||
	    (is_animated && !animate_search(job, maze, input)))
		return false;
	if (!maze->route.known)
		report_unsolved(job, input);
	if (job->target.kind == CLI_TO_GIF)
		return true;
	if (maze->wants_stats && !cli_measure(job->run, MZ_AS_ORIGINAL, maze))
		return false;
	return cli_destination_begin_maze(&job->destination, input) &&
	    cli_destination_end_maze(
		&job->destination, cli_write(job->run, saver, maze));
}

static void
solve_mazes(struct job *job)
{
	struct cli_run *run = job->run;
	const struct solve_args *args = job->args;
	struct mz_sink *message = &run->deferred_error.message;
	const bool wants_gif =
	    cli_wants_gif(&args->animation, args->save, args->saver != NULL);

	job->route = args->route != NULL ? args->route :
					   &mz_route_kinds[MZ_WINNING_ROUTE];
	job->destination.lossless = !wants_gif;
	if ((wants_gif ||
		cli_choose_saver(run, args->saver, args->save, &job->saver)) &&
	    cli_destination_open(&job->destination) &&
	    cli_choose_animation_target(
		&job->target, run, &args->animation, wants_gif) &&
	    cli_each_maze(run, &args->reading, solve_one, job) &&
	    job->unsolved > 1) {
		const unsigned long long more = job->unsolved - 1;

		if (may_give_up(job))
			mz_putf(message, ", and on %llu more", more);
		else
			mz_putf(message, ", and neither %s %llu more",
			    more == 1 ? "has" : "have", more);
	}
	cli_end_animation(&job->target, &job->destination);
	mz_sink_free(&job->trace.events);
}

static bool
wants_animation(const struct solve_args *args)
{
	return args->animation.animate || args->animation.speed > 0;
}

/* Returns what is wrong with the options of --check or --scenario, or NULL. */
static const char *
find_conflict(const struct cli_run *run, const struct solve_args *args)
{
	const bool has_ends = mz_any_end_chosen(&args->reading.ends);
	const bool searches = args->route != NULL ||
	    !has_default_solver(args) || wants_animation(args);
	const char *other_input =
	    wants_check(args) ? args->attempts : args->scenario;
	const bool shares_input = other_input != NULL &&
	    cli_is_standard(other_input) && cli_reads_standard_input(run);

	if (wants_check(args)) {
		if (args->scenario != NULL || searches)
			return "--check does not go with --scenario, "
			       "--animate, --solver or --route";
		if (args->attempts == NULL && has_ends)
			return "a stored route is judged between its own ends, "
			       "so --start and --goal need --attempts";
		if (shares_input)
			return "the mazes and the attempts cannot both come "
			       "from standard input";
	} else if (args->by_cell || args->summary || args->strict) {
		return "--by-cell, --summary and --strict need --check";
	} else if (args->scenario != NULL) {
		if (run->line.file_count > 1 || shares_input)
			return "--scenario needs one map, in a file of its own";
		if (has_ends || args->saver != NULL)
			return "--scenario does not go with --start, --goal or "
			       "--format";
		if (searches)
			return "--scenario does not go with --route, --solver "
			       "or --animate";
	}
	return NULL;
}

static void
dispatch(struct job *job)
{
	const struct solve_args *args = job->args;
	const char *conflict = find_conflict(job->run, args);
	struct mz_error *err = &job->run->err;

	job->destination.path = args->save;
	if (conflict != NULL)
		mz_fail(err, MZ_USAGE, "%s", conflict);
	else if (!has_default_solver(args) && args->route != NULL &&
	    args->route != &mz_route_kinds[MZ_SHORTEST_ROUTE])
		mz_fail(err, MZ_USAGE,
		    "--route %s has a search of its own, and does not go with "
		    "--solver",
		    args->route->name);
	else if (args->solver == NULL && wants_animation(args))
		mz_fail(
		    err, MZ_USAGE, "--animate shows one solver, and not all");
	else if (wants_check(args) || args->scenario != NULL ||
	    args->solver == NULL)
		write_report(args, &job->destination);
	else
		solve_mazes(job);
}

int
main(int argc, char *argv[])
{
	struct solve_args args;
	struct cli_run run;
	struct job job = { &run, &args, .destination.run = &run };
	struct cli_input_set *inputs = &job.destination.inputs;

	if (cli_begin(&run, &maze_solve_command, argc, argv, &args) &&
	    cli_input_set_add_operands(inputs, &run) &&
	    cli_input_set_add(inputs, args.attempts, &run.err) &&
	    cli_input_set_add(inputs, args.scenario, &run.err))
		dispatch(&job);
	cli_destination_free(&job.destination);
	return cli_finish(&run);
}
