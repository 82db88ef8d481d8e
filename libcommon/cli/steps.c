#include "cli/steps.h"

#include "maze/ends.h"
#include "stats/measure.h"

bool
cli_solve_with(
    struct cli_run *run, const struct mz_solver *solver, struct mz_maze *maze)
{
	if (!mz_maze_need_ends(maze, &run->err) ||
	    !solver->solve(maze, &maze->route, run->progress, &run->err))
		return false;
	if (!maze->route.known && maze->picture.is_sealed)
		return mz_refuse(&run->err,
		    "no way was found between the ends, but closing the cracks "
		    "in its walls may have shut a narrow one: "
		    "check the ends with --explain, or try --from pixels");
	return true;
}

bool
cli_solve(struct cli_run *run, struct mz_maze *maze)
{
	return cli_solve_with(run, &mz_solvers[MZ_SOLVE_SHORTEST], maze);
}

bool
cli_measure(struct cli_run *run, struct mz_maze *maze)
{
	maze->has_stats = true;
	return mz_measure(maze, &maze->stats, run->progress, &run->err);
}

bool
cli_write(struct cli_run *run, const struct mz_saver *saver,
    const struct mz_maze *maze)
{
	const struct mz_saving saving = { .out = run->out,
		.terminal = run->on_terminal,
		.progress = cli_writing(run) };

	return mz_save(saver, &saving, maze, &run->err);
}
