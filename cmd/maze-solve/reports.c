/* The helpers that all reports share, then --solver all, then --scenario. */
#include "reports.h"

#include "base/number.h"
#include "cli/steps.h"
#include "game/scores/score.h"
#include "solve/scenario.h"

bool
wants_json_report(const struct solve_args *args)
{
	if (args->saver != NULL)
		return args->saver == &mz_savers[MZ_SAVE_JSON];
	return cli_file_type_of(args->save) == CLI_TYPE_JSON;
}

bool
check_report_name(
    struct cli_run *run, const struct solve_args *args, const char *option)
{
	if (!cli_check_not_numbered(args->save, option, &run->err))
		return false;
	if (args->saver == NULL &&
	    cli_file_type_of(args->save) >= CLI_TYPE_PICTURE)
		return mz_fail(&run->err, MZ_USAGE,
		    "%s writes CSV or JSON, and cannot write %s", option,
		    cli_extension_of(args->save));
	return true;
}

void
put_report_count(
    struct mz_sink *out, bool as_json, const char *key, uint64_t count)
{
	if (as_json) {
		mz_put_count_member(out, key, count);
		return;
	}
	mz_putc(out, ',');
	if (count != MZ_NO_COUNT)
		mz_put_uint(out, count);
}

/* --solver all: the steps and the visits of every solver on each maze. */

struct comparison {
	struct cli_run *run;
	bool as_json, has_header;
};

/* A solver that does not suit the maze gets a row of empty counts, so that
 * every maze has the same number of rows. */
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
		cli_begin_output(run);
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
		cli_begin_output(comparison->run);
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
compare_solvers(struct cli_run *run, const struct solve_args *args,
    struct cli_destination *destination)
{
	struct comparison comparison = { .run = run,
		.as_json = wants_json_report(args) };

	if (args->animation.animate || args->animation.speed > 0)
		mz_fail(&run->err, MZ_USAGE,
		    "--animate shows one solver, and not all");
	else if (check_report_name(run, args, "--solver all") &&
	    cli_destination_open(destination) &&
	    cli_each_maze(run, &args->reading, compare_on, &comparison) &&
	    run->bad_input == MZ_OK)
		put_header(&comparison);
}

/* --scenario: the answers to the problems of a Moving AI benchmark. */

static bool
check_scenario_options(struct cli_run *run, const struct solve_args *args)
{
	const enum cli_file_type type = cli_file_type_of(args->save);
	const bool both_standard = cli_is_standard(cli_first_file(run)) &&
	    cli_is_standard(args->scenario);

	if (run->line.file_count > 1 || both_standard)
		return mz_fail(&run->err, MZ_USAGE,
		    "--scenario needs one map, in a file of its own");
	if (mz_any_end_chosen(&args->reading.ends) || args->saver != NULL)
		return mz_fail(&run->err, MZ_USAGE,
		    "--scenario does not go with --start, --goal or --format");
	if (has_search_options(args))
		return mz_fail(&run->err, MZ_USAGE,
		    "--scenario does not go with --route, --solver or "
		    "--animate");
	if (!cli_check_not_numbered(args->save, "--scenario", &run->err))
		return false;
	if (type != CLI_TYPE_UNKNOWN && type != CLI_TYPE_TEXT &&
	    type != CLI_TYPE_CSV)
		return mz_fail(&run->err, MZ_USAGE,
		    "--scenario writes CSV, and cannot write %s",
		    cli_extension_of(args->save));
	return cli_expect_input(run);
}

static void
answer_problems(
    struct cli_run *run, const char *path, const struct mz_maze *map)
{
	struct mz_scenario_counts counts = { 0 };
	struct cli_input input;

	if (!cli_input_open(&input, run, path))
		return;
	mz_answer_scenario(
	    &input.source, map, run->out, &counts, cli_begin_output(run));
	cli_input_close(&input);
	if (counts.unsolved > 0)
		mz_fail(&run->deferred_error, MZ_NO_WAY,
		    "no way through in %llu of the problems",
		    (unsigned long long)counts.unsolved);
	if (counts.in_walls > 0)
		mz_putf(&run->deferred_error.message,
		    ", of which %llu %s an end in a wall",
		    (unsigned long long)counts.in_walls,
		    counts.in_walls == 1 ? "has" : "have");
}

void
answer_scenario(struct cli_run *run, const struct solve_args *args,
    struct cli_destination *destination)
{
	struct mz_maze map = { 0 };

	if (check_scenario_options(run, args) &&
	    cli_load(
		run, &args->reading, cli_first_file(run), false, &map, NULL) &&
	    mz_need_squares(&map, "--scenario", MZ_REFUSED, &run->err) &&
	    cli_destination_open(destination))
		answer_problems(run, args->scenario, &map);
	mz_maze_free(&map);
}
