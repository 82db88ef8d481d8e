#include "cli/animate.h"
#include "cli/input.h"
#include "cli/mazes.h"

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
solve(struct cli_run *run)
{
	uint64_t unsolved = 0;

	if (cli_redirect(run) && cli_each_maze(run, solve_one, &unsolved) &&
	    unsolved > 1)
		mz_putf(&run->verdict.message, ", and neither %s %llu more",
		    unsolved == 2 ? "has" : "have",
		    (unsigned long long)unsolved - 1);
}

int
main(int argc, char *argv[])
{
	return cli_main(CLI_SOLVE, argc, argv, solve);
}
