#include "cli/animate.h"
#include "cli/input.h"
#include "cli/mazes.h"
#include "solve/scenario.h"

static bool
solve_one(struct cli_input *input, struct mz_maze *maze, void *context)
{
	struct cli_run *run = input->run;
	uint64_t *unsolved = context;
	size_t format = run->args.format;

	if (format == CLI_UNSET)
		format = input->reader.form == MZ_FORM_JSON ? MZ_SAVE_JSON :
							      MZ_SAVE_TEXT;
	if (!cli_solve(run, maze) ||
	    (run->args.animate && !cli_animate(run, maze)))
		return false;
	if (!maze->route.known && ++*unsolved == 1)
		cli_input_fail(input, &run->verdict, MZ_NO_WAY, CLI_NO_WAY);
	return cli_write(run, &mz_savers[format], maze);
}

static void
answer_scenario(struct cli_run *run)
{
	const struct cli_args *args = &run->args;
	const char *map = args->file_count > 0 ? args->files[0] : "-";
	struct mz_maze maze = { 0 };
	struct cli_input input;
	uint64_t unsolved = 0;

	if (args->file_count > 1 ||
	    (cli_is_standard(map) && cli_is_standard(args->scenario)))
		mz_fail(&run->err, MZ_USAGE,
		    "--scenario needs one map, in a file of its own");
	else if (args->ends.has_start || args->ends.goal_count > 0 ||
	    args->animate || args->format != CLI_UNSET)
		mz_fail(&run->err, MZ_USAGE,
		    "--scenario does not go with --start, --goal, --animate or "
		    "--format");
	else if (cli_expect_input(run) && cli_load(run, map, false, &maze) &&
	    cli_redirect(run) && cli_input_open(&input, run, args->scenario)) {
		mz_answer_scenario(&input.source, &maze.grid, run->out,
		    &unsolved, cli_writing(run));
		cli_input_close(&input);
	}
	if (unsolved > 0)
		mz_fail(&run->verdict, MZ_NO_WAY,
		    "no way through in %llu of the problems",
		    (unsigned long long)unsolved);
	mz_maze_free(&maze);
}

static void
solve(struct cli_run *run)
{
	uint64_t unsolved = 0;

	if (run->args.scenario != NULL)
		answer_scenario(run);
	else if (cli_redirect(run) &&
	    cli_each_maze(run, solve_one, &unsolved) && unsolved > 1)
		mz_putf(&run->verdict.message, ", and neither %s %llu more",
		    unsolved == 2 ? "has" : "have",
		    (unsigned long long)unsolved - 1);
}

int
main(int argc, char *argv[])
{
	return cli_main(CLI_SOLVE, argc, argv, solve);
}
