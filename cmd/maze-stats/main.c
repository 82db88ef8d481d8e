#include "cli/input.h"
#include "cli/mazes.h"
#include "format/table.h"
#include "maze/measure.h"

static bool
measure_one(struct cli_input *input, struct mz_maze *maze, void *context)
{
	struct cli_run *run = input->run;
	uint64_t *count = context;

	maze->stats.wanted = true;
	if (run->args.format == CLI_STATS_TEXT)
		return cli_write(run, &mz_savers[MZ_SAVE_TEXT], maze);
	if (run->args.format == CLI_STATS_JSON)
		return cli_write(run, &mz_savers[MZ_SAVE_JSON], maze);
	if (!cli_measure(run, maze))
		return false;
	cli_writing(run);
	if (run->args.format != CLI_STATS_CSV) {
		mz_put_stat_lines(run->out, &maze->stats);
		return true;
	}
	if (++*count == 1)
		mz_put_table_header(run->out);
	mz_put_table_row(run->out, maze, run->on_terminal);
	return true;
}

static void
measure(struct cli_run *run)
{
	uint64_t count = 0;

	if (cli_redirect(run))
		cli_each_maze(run, measure_one, &count);
}

int
main(int argc, char *argv[])
{
	return cli_main(CLI_STATS, argc, argv, measure);
}
