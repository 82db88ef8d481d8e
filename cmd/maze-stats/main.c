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

static void
put_header(const struct job *job)
{
	if (job->report->put_header != NULL)
		job->report->put_header(job->run->out, job->args->all);
}

static bool
measure_one(
    void *context, struct mz_maze *maze, const struct cli_maze_input *input)
{
	struct job *job = context;
	struct cli_destination *destination = &job->destination;

	/* Every row of a table must have the same columns. */
	maze->wants_full_stats = job->args->all ||
	    (maze->wants_full_stats && job->report->writes_mazes);
	if (!cli_measure(job->run, MZ_AS_ORIGINAL, maze))
		return false;
	mz_summary_add(&job->summary, &maze->stats);
	if (job->args->summary)
		return true;
	if (!cli_destination_begin_maze(destination, input))
		return false;
	cli_begin_output(job->run);
	if (destination->numbered || destination->count == 0)
		put_header(job);
	return cli_destination_end_maze(
	    destination, job->report->put_maze(job->run, maze));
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
measure_all(struct job *job)
{
	struct cli_run *run = job->run;
	const struct stats_args *args = job->args;
	struct cli_destination *destination = &job->destination;

	destination->lossless = job->report->writes_mazes && !args->summary;
	if (!cli_input_set_add_operands(&destination->inputs, run) ||
	    !cli_destination_open(destination) ||
	    !cli_each_maze(run, &args->reading, measure_one, job) ||
	    !run->good_input)
		return;
	if (args->summary)
		job->report->put_summary(run->out, &job->summary);
	else if (destination->count == 0 && !destination->numbered)
		put_header(job);
}

static void
measure(struct cli_run *run, const struct stats_args *args)
{
	struct job job = {
		.run = run,
		.args = args,
		.report = choose_report(run, args),
		.destination = { .run = run, .path = args->save },
		.summary.is_full = args->all,
	};

	if (job.report != NULL &&
	    (!args->summary ||
		cli_check_not_numbered(args->save, "--summary", &run->err)))
		measure_all(&job);
	cli_destination_free(&job.destination);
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
