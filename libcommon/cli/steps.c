#include "cli/steps.h"

#include "solve/shortest.h"
#include "stats/measure.h"

bool
cli_solve(struct cli_run *run, struct mz_maze *maze)
{
	return mz_maze_need_ends(maze, &run->err) &&
	    mz_solve(maze, &maze->route, run->progress, &run->err);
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
