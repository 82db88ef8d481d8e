#include "cli/input.h"
#include "cli/mazes.h"
#include "stats/lines.h"
#include "stats/measure.h"
#include "stats/summary.h"
#include "stats/table.h"

static bool
measure_one(struct cli_input *input, struct mz_maze *maze, void *context)
{
	struct cli_run *run = input->run;
	struct mz_summary *summary = context;
	const size_t format = run->args.format;

	maze->has_stats = true;
	if (!cli_measure(run, maze))
		return false;
	mz_summary_add(summary, &maze->stats);
	if (run->args.summary)
		return true;
	if (format == CLI_STATS_TEXT || format == CLI_STATS_JSON)
		return cli_write(run,
		    &mz_savers[format == CLI_STATS_JSON ? MZ_SAVE_JSON :
							  MZ_SAVE_TEXT],
		    maze);
	cli_writing(run);
	if (format == CLI_STATS_CSV && summary->mazes == 1)
		mz_put_table_header(run->out);
	if (format == CLI_STATS_CSV)
		mz_put_table_row(run->out, maze, run->on_terminal);
	else
		mz_put_stat_lines(run->out, &maze->stats);
	return true;
}

static void
measure(struct cli_run *run)
{
	struct mz_summary summary = { 0 };

	if (!cli_redirect(run) || !cli_each_maze(run, measure_one, &summary) ||
	    !run->args.summary)
		return;
	if (run->args.format == CLI_STATS_CSV)
		mz_put_summary_csv(run->out, &summary);
	else if (run->args.format == CLI_STATS_JSON)
		mz_put_summary_json(run->out, &summary);
	else
		mz_put_summary_lines(run->out, &summary);
}

int
main(int argc, char *argv[])
{
	return cli_main(CLI_STATS, argc, argv, measure);
}
