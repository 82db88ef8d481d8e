#include "cli/mazes.h"

static void
generate(struct cli_run *run)
{
	struct mz_recipe recipe;
	struct mz_maze maze = { 0 };
	size_t format =
	    run->args.format == CLI_UNSET ? MZ_SAVE_TEXT : run->args.format;
	bool bypassed;

	if (cli_recipe(run, &recipe) && cli_redirect(run) &&
	    mz_seed_copy(&maze.seed, &run->args.seed, &run->err) &&
	    mz_generate(&recipe, &maze, &bypassed, run->progress, &run->err)) {
		cli_quest_hints(run, &maze, bypassed);
		cli_write(run, &mz_savers[format], &maze);
	}
	mz_maze_free(&maze);
}

int
main(int argc, char *argv[])
{
	return cli_main(CLI_GEN, argc, argv, generate);
}
