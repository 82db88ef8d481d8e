/* maze-solve adds a route to each maze, grades one, or answers a scenario. */
#include "check.h"
#include "cli/destination.h"
#include "cli/extension.h"
#include "cli/numbering.h"
#include "cli/steps.h"
#include "options.h"
#include "solve/scenario.h"

struct job {
	struct cli_run *run;
	const struct solve_args *args;
	const struct mz_saver *saver; /* NULL for the form that each came in */
	struct cli_destination destination;
	uint64_t unsolved;
};

static const struct mz_saver *
saver_for(const struct job *job, enum mz_form came_as)
{
	if (job->saver != NULL)
		return job->saver;
	return &mz_savers[came_as == MZ_FORM_JSON ? MZ_SAVE_JSON :
						    MZ_SAVE_TEXT];
}

static bool
solve_one(
    void *context, struct mz_maze *maze, const struct cli_maze_input *input)
{
	struct job *job = context;
	struct cli_run *run = job->run;

	if (!cli_solve_with(run, job->args->solver, maze))
		return false;
	if (job->args->animate && !cli_animate(run, &job->args->look, maze))
		return false;
	if (!maze->route.known && ++job->unsolved == 1)
		cli_report_no_way(input);
	if (maze->wants_stats && !cli_measure(run, maze))
		return false;
	if (!cli_destination_begin_maze(&job->destination, input))
		return false;
	return cli_destination_end_maze(&job->destination,
	    cli_write(run, saver_for(job, input->reader.form), maze));
}

static void
solve_all(struct job *job)
{
	struct cli_run *run = job->run;
	const struct solve_args *args = job->args;

	if (!cli_choose_saver(run, args->saver, args->save, &job->saver))
		return;
	if (!cli_destination_open(&job->destination))
		return;
	if (cli_each_maze(run, &args->reading, solve_one, job) &&
	    job->unsolved > 1)
		mz_putf(&run->verdict.message, ", and neither %s %llu more",
		    job->unsolved == 2 ? "has" : "have",
		    (unsigned long long)job->unsolved - 1);
}

static bool
check_scenario_options(struct cli_run *run, const struct solve_args *args)
{
	const enum cli_promise promise = cli_promise_of(args->save);
	const bool both_standard = cli_is_standard(cli_first_file(run)) &&
	    cli_is_standard(args->scenario);

	if (run->line.file_count > 1 || both_standard)
		return mz_fail(&run->err, MZ_USAGE,
		    "--scenario needs one map, in a file of its own");
	if (mz_any_end_chosen(&args->reading.ends) || args->animate ||
	    args->saver != NULL)
		return mz_fail(&run->err, MZ_USAGE,
		    "--scenario does not go with --start, --goal, --animate or "
		    "--format");
	if (args->solver != &mz_solvers[MZ_SOLVE_SHORTEST])
		return mz_fail(&run->err, MZ_USAGE,
		    "--scenario does not go with --route %s",
		    args->solver->name);
	if (cli_is_numbered(args->save))
		return mz_fail(&run->err, MZ_USAGE,
		    "--scenario writes one file, so its name cannot be "
		    "numbered");
	if (promise != CLI_NO_PROMISE && promise != CLI_PROMISES_TEXT &&
	    promise != CLI_PROMISES_CSV)
		return mz_fail(&run->err, MZ_USAGE,
		    "--scenario writes CSV, and cannot write %s",
		    cli_extension_of(args->save));
	return cli_expect_input(run);
}

static void
answer_problems(struct job *job, const struct mz_grid *map)
{
	struct cli_run *run = job->run;
	struct cli_input input;

	if (!cli_input_set_add(
		&job->destination.inputs, job->args->scenario, &run->err))
		return;
	if (!cli_destination_open(&job->destination))
		return;
	if (!cli_input_open(&input, run, job->args->scenario))
		return;
	mz_answer_scenario(
	    &input.source, map, run->out, &job->unsolved, cli_writing(run));
	cli_input_close(&input);
	if (job->unsolved > 0)
		mz_fail(&run->verdict, MZ_NO_WAY,
		    "no way through in %llu of the problems",
		    (unsigned long long)job->unsolved);
}

static void
answer_scenario(struct job *job)
{
	struct cli_run *run = job->run;
	struct mz_maze map = { 0 };

	if (!check_scenario_options(run, job->args))
		return;
	if (cli_load(
		run, &job->args->reading, cli_first_file(run), false, &map) &&
	    mz_need_squares(&map, "--scenario", MZ_REFUSED, &run->err))
		answer_problems(job, &map.grid);
	mz_maze_free(&map);
}

static void
solve(struct cli_run *run, const struct solve_args *args)
{
	const bool has_scenario = args->scenario != NULL;
	struct job job = {
		.run = run,
		.args = args,
		.destination = { .run = run,
		    .path = args->save,
		    .lossless = !has_scenario },
	};

	if (args->check || args->attempts != NULL)
		check_attempts(run, args);
	else if (args->by_cell || args->summary || args->strict)
		mz_fail(&run->err, MZ_USAGE,
		    "--by-cell, --summary and --strict need --check");
	else if (cli_input_set_add_operands(&job.destination.inputs, run))
		(has_scenario ? answer_scenario : solve_all)(&job);
	cli_destination_free(&job.destination);
}

int
main(int argc, char *argv[])
{
	struct solve_args args;
	struct cli_run run;

	if (cli_begin(&run, &maze_solve_command, argc, argv, &args))
		solve(&run, &args);
	return cli_finish(&run);
}
