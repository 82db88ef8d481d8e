#include "scenario.h"

#include "cli/destination.h"
#include "cli/extension.h"
#include "report.h"
#include "solve/scenario.h"

static bool
check_scenario_options(struct cli_run *run, const struct solve_args *args)
{
	const enum cli_promise promise = cli_promise_of(args->save);
	const bool both_standard = cli_is_standard(cli_first_file(run)) &&
	    cli_is_standard(args->scenario);

	if (run->line.file_count > 1 || both_standard)
		return mz_fail(&run->err, MZ_USAGE,
		    "--scenario needs one map, in a file of its own");
	if (mz_any_end_chosen(&args->reading.ends) || args->saver != NULL)
		return mz_fail(&run->err, MZ_USAGE,
		    "--scenario does not go with --start, --goal or --format");
	if (chooses_solving(args))
		return mz_fail(&run->err, MZ_USAGE,
		    "--scenario does not go with --route, --solver or "
		    "--animate");
	if (!check_single_name(run, args, "--scenario"))
		return false;
	if (promise != CLI_NO_PROMISE && promise != CLI_PROMISES_TEXT &&
	    promise != CLI_PROMISES_CSV)
		return mz_fail(&run->err, MZ_USAGE,
		    "--scenario writes CSV, and cannot write %s",
		    cli_extension_of(args->save));
	return cli_expect_input(run);
}

static void
answer_problems(
    struct cli_run *run, const char *path, const struct mz_maze *map)
{
	struct mz_scenario_counts counts = { 0 };
	struct cli_input input;

	if (!cli_input_open(&input, run, path))
		return;
	mz_answer_scenario(
	    &input.source, map, run->out, &counts, cli_writing(run));
	cli_input_close(&input);
	if (counts.unsolved > 0)
		mz_fail(&run->verdict, MZ_NO_WAY,
		    "no way through in %llu of the problems",
		    (unsigned long long)counts.unsolved);
	if (counts.in_walls > 0)
		mz_putf(&run->verdict.message,
		    ", of which %llu %s an end in a wall",
		    (unsigned long long)counts.in_walls,
		    counts.in_walls == 1 ? "has" : "have");
}

void
answer_scenario(struct cli_run *run, const struct solve_args *args)
{
	struct cli_destination destination = { .run = run, .path = args->save };
	struct mz_maze map = { 0 };

	if (check_scenario_options(run, args) &&
	    cli_input_set_add_operands(&destination.inputs, run) &&
	    cli_input_set_add(&destination.inputs, args->scenario, &run->err) &&
	    cli_load(
		run, &args->reading, cli_first_file(run), false, &map, NULL) &&
	    mz_need_squares(&map, "--scenario", MZ_REFUSED, &run->err) &&
	    cli_destination_open(&destination))
		answer_problems(run, args->scenario, &map);
	mz_maze_free(&map);
	cli_destination_free(&destination);
}
