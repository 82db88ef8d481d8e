/* maze-stats measures each maze, and reports on it or on them all. */
#include "cli/steps.h"
#include "options.h"

struct job {
	struct cli_run *run;
	const struct stats_args *args;
	struct mz_summary summary;
};

static bool
measure_one(
    void *context, struct mz_maze *maze, const struct cli_maze_input *input)
{
	struct job *job = context;
	const struct report *report = job->args->report;

	(void)input;
	if (!cli_measure(job->run, maze))
		return false;
	mz_summary_add(&job->summary, &maze->stats);
	if (job->args->summary)
		return true;
	cli_writing(job->run);
	if (job->summary.mazes == 1 && report->put_header != NULL)
		report->put_header(job->run->out);
	return report->put_maze(job->run, maze);
}

static void
measure(struct cli_run *run, const struct stats_args *args)
{
	struct job job = { .run = run, .args = args };

	if (!cli_redirect(run, args->save))
		return;
	if (cli_each_maze(run, &args->reading, measure_one, &job) &&
	    args->summary)
		args->report->put_summary(run->out, &job.summary);
}

int
main(int argc, char *argv[])
{
	struct stats_args args;
	struct cli_run run;

	if (cli_begin(&run, &maze_stats_command, argc, argv, &args))
		measure(&run, &args);
	return cli_finish(&run);
}
