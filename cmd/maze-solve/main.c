/* maze-solve adds a route to each maze, or answers a scenario. */
#include "cli/steps.h"
#include "options.h"
#include "solve/scenario.h"

struct job {
	struct cli_run *run;
	const struct solve_args *args;
	uint64_t unsolved;
};

static const struct mz_saver *
choose_saver(const struct solve_args *args, enum mz_form came_as)
{
	if (args->saver != NULL)
		return args->saver;
	return &mz_savers[came_as == MZ_FORM_JSON ? MZ_SAVE_JSON :
						    MZ_SAVE_TEXT];
}

static bool
solve_one(
    void *context, struct mz_maze *maze, const struct cli_maze_input *input)
{
	struct job *job = context;
	struct cli_run *run = job->run;

	if (!cli_solve(run, maze))
		return false;
	if (job->args->animate && !cli_animate(run, &job->args->look, maze))
		return false;
	if (!maze->route.known && ++job->unsolved == 1)
		cli_report_no_way(input);
	if (input->reader.had_stats && !cli_measure(run, maze))
		return false;
	return cli_write(
	    run, choose_saver(job->args, input->reader.form), maze);
}

static void
solve_all(struct cli_run *run, const struct solve_args *args)
{
	struct job job = { .run = run, .args = args };

	if (!cli_redirect(run, args->save))
		return;
	if (cli_each_maze(run, &args->reading, solve_one, &job) &&
	    job.unsolved > 1)
		mz_putf(&run->verdict.message, ", and neither %s %llu more",
		    job.unsolved == 2 ? "has" : "have",
		    (unsigned long long)job.unsolved - 1);
}

static bool
check_scenario_options(struct cli_run *run, const struct solve_args *args)
{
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
	return cli_expect_input(run);
}

static void
answer_scenario(struct cli_run *run, const struct solve_args *args,
    const struct mz_grid *map)
{
	struct cli_input input;
	uint64_t unsolved = 0;

	if (!cli_redirect(run, args->save))
		return;
	if (!cli_input_open(&input, run, args->scenario))
		return;
	mz_answer_scenario(
	    &input.source, map, run->out, &unsolved, cli_writing(run));
	cli_input_close(&input);
	if (unsolved > 0)
		mz_fail(&run->verdict, MZ_NO_WAY,
		    "no way through in %llu of the problems",
		    (unsigned long long)unsolved);
}

static void
solve(struct cli_run *run, const struct solve_args *args)
{
	struct mz_maze map = { 0 };

	if (args->scenario == NULL) {
		solve_all(run, args);
		return;
	}
	if (!check_scenario_options(run, args))
		return;
	if (cli_load(run, &args->reading, cli_first_file(run), false, &map))
		answer_scenario(run, args, &map.grid);
	mz_maze_free(&map);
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
