/* maze-stats measures each maze, and reports on it or on them all. */
#include "cli/destination.h"
#include "cli/steps.h"
#include "options.h"

struct job {
	struct cli_run *run;
	const struct stats_args *args;
	const struct report *report;
	struct cli_destination destination;
	struct mz_summary summary;
};

static bool
put_maze(const struct job *job, const struct mz_maze *maze)
{
	struct cli_run *run = job->run;

	if (job->report->saver != NULL)
		return cli_write(run, job->report->saver, maze);
	cli_begin_output(run);
	if (job->report->file_type != CLI_TYPE_CSV) {
		mz_put_stat_lines(run->out, &maze->stats);
		if (maze->stats.is_full)
			mz_put_further_lines(run->out, maze);
		return true;
	}
	if (job->destination.numbered || job->destination.count == 0)
		mz_put_table_header(run->out, job->args->all);
	mz_put_table_row(run->out, maze, run->on_terminal);
	return true;
}

static bool
measure_one(
    void *context, struct mz_maze *maze, const struct cli_maze_input *input)
{
	struct job *job = context;

	/* Every row of a table must have the same columns. */
	maze->wants_full_stats = job->args->all ||
	    (maze->wants_full_stats && job->report->saver != NULL);
	if (!cli_measure(job->run, MZ_AS_ORIGINAL, maze))
		return false;
	mz_summary_add(&job->summary, &maze->stats);
	return job->args->summary ||
	    (cli_destination_begin_maze(&job->destination, input) &&
		cli_destination_end_maze(
		    &job->destination, put_maze(job, maze)));
}

static const struct report *
choose_report(struct cli_run *run, const struct stats_args *args)
{
	const enum cli_file_type type = cli_file_type_of(args->save);

	if (args->report != NULL)
		return args->report;
	if (type == CLI_TYPE_UNKNOWN)
		return reports;
	for (size_t i = 0; reports[i].name != NULL; i++)
		if (reports[i].file_type == type)
			return &reports[i];
	cli_refuse_extension(args->save,
	    args->summary ? NULL : run->command->passes_mazes, &run->err);
	return NULL;
}

static void
measure(struct job *job)
{
	struct cli_run *run = job->run;
	const struct stats_args *args = job->args;
	struct cli_destination *destination = &job->destination;

	job->report = choose_report(run, args);
	if (job->report == NULL ||
	    (args->summary &&
		!cli_check_not_numbered(args->save, "--summary", &run->err)))
		return;
	job->summary.is_full = args->all;
	destination->path = args->save;
	destination->lossless = job->report->saver != NULL && !args->summary;
	if (!cli_input_set_add_operands(&destination->inputs, run) ||
	    !cli_destination_open(destination) ||
	    !cli_each_maze(run, &args->reading, measure_one, job) ||
	    !run->good_input)
		return;
	if (args->summary)
		job->report->put_summary(run->out, &job->summary);
	else if (job->report->file_type == CLI_TYPE_CSV &&
	    destination->count == 0 && !destination->numbered)
		mz_put_table_header(run->out, args->all);
}

int
main(int argc, char *argv[])
{
	struct stats_args args;
	struct cli_run run;
	struct job job = { &run, &args, .destination.run = &run };

	if (cli_begin(&run, &maze_stats_command, argc, argv, &args))
		measure(&job);
	cli_destination_free(&job.destination);
	return cli_finish(&run);
}
