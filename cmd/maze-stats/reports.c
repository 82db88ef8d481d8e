#include "reports.h"

#include "cli/steps.h"
#include "stats/lines.h"
#include "stats/table.h"

static bool
put_lines(struct cli_run *run, const struct mz_maze *maze)
{
	mz_put_stat_lines(run->out, &maze->stats);
	if (maze->stats.is_full)
		mz_put_further_lines(run->out, maze);
	return true;
}

static bool
put_save(struct cli_run *run, const struct mz_maze *maze)
{
	return cli_write(run, &mz_savers[MZ_SAVE_TEXT], maze);
}

static bool
put_json(struct cli_run *run, const struct mz_maze *maze)
{
	return cli_write(run, &mz_savers[MZ_SAVE_JSON], maze);
}

static bool
put_row(struct cli_run *run, const struct mz_maze *maze)
{
	mz_put_table_row(run->out, maze, run->on_terminal);
	return true;
}

const struct report reports[] = {
	{ "lines", "the two lines that py_maze prints", CLI_PROMISES_TEXT,
	    false, NULL, put_lines, mz_put_summary_lines },
	{ "text", "each maze as a save file, measured", CLI_NO_PROMISE, true,
	    NULL, put_save, mz_put_summary_lines },
	{ "json", "each maze as a JSON document, measured", CLI_PROMISES_JSON,
	    true, NULL, put_json, mz_put_summary_json },
	{ "csv", "a header, then a row a maze", CLI_PROMISES_CSV, false,
	    mz_put_table_header, put_row, mz_put_summary_csv },
	{ 0 },
};
