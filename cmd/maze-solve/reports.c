/* The helpers that all reports share, then --solver all, --scenario and
 * --check. */
#include "options.h"

#include "cli/steps.h"
#include "game/scores/score.h"
#include "save/notes.h"
#include "solve/scenario.h"
#include "stats/reports.h"

/* A report is CSV, unless --format or the name of the output says JSON. */
static bool
wants_json_report(const struct solve_args *args)
{
	if (args->saver != NULL)
		return args->saver == &mz_savers[MZ_SAVE_JSON];
	return cli_file_type_of(args->save) == CLI_TYPE_JSON;
}

/* Refuses an output whose name is numbered, or does not suit CSV or JSON.
 * `option` is the one that asked for the report. */
static bool
check_report_name(
    struct cli_run *run, const struct solve_args *args, const char *option)
{
	if (!cli_check_not_numbered(args->save, option, &run->err))
		return false;
	if (args->saver == NULL &&
	    cli_file_type_of(args->save) >= CLI_TYPE_PICTURE)
		return mz_fail(&run->err, MZ_USAGE,
		    "%s writes CSV or JSON, and cannot write %s", option,
		    cli_extension_of(args->save));
	return true;
}

/* Writes a separator and a count. MZ_NO_COUNT is empty in CSV, null in JSON. */
static void
put_report_count(
    struct mz_sink *out, bool as_json, const char *key, uint64_t count)
{
	if (as_json) {
		mz_put_count_member(out, key, count);
		return;
	}
	mz_putc(out, ',');
	if (count != MZ_NO_COUNT)
		mz_put_uint(out, count);
}

/* --solver all: the steps and the visits of every solver on each maze. */

struct comparison {
	struct cli_run *run;
	bool as_json, has_header;
};

/* A solver that does not suit the maze gets a row of empty counts, so that
 * every maze has the same number of rows. */
static bool
report_solver(const struct comparison *comparison,
    const struct mz_solver *solver, const struct mz_maze *maze)
{
	struct cli_run *run = comparison->run;
	const bool suits = mz_solver_suits(solver, maze);
	struct mz_solution solution = { 0 };
	const bool ok = !suits ||
	    mz_run_solver(
		solver, maze, &solution, NULL, run->progress, &run->err);

	if (ok) {
		cli_begin_output(run);
		mz_putf(run->out,
		    comparison->as_json ? "{\"solver\": \"%s\"" : "%s",
		    solver->name);
		put_report_count(run->out, comparison->as_json, "steps",
		    solution.route.known ? solution.route.steps : MZ_NO_COUNT);
		put_report_count(run->out, comparison->as_json, "visited",
		    suits ? solution.visited : MZ_NO_COUNT);
		mz_puts(run->out, comparison->as_json ? "}\n" : "\n");
		if (run->on_terminal)
			mz_sink_flush(run->out);
	}
	mz_route_free(&solution.route);
	return ok;
}

static void
put_header(struct comparison *comparison)
{
	if (!comparison->as_json && !comparison->has_header) {
		cli_begin_output(comparison->run);
		mz_puts(comparison->run->out, "solver,steps,visited\n");
	}
	comparison->has_header = true;
}

static bool
compare_on(
    void *context, struct mz_maze *maze, const struct cli_maze_input *input)
{
	struct comparison *comparison = context;

	if (!cli_solve(comparison->run, maze))
		return false;
	if (!maze->route.known)
		cli_report_no_way(input);
	put_header(comparison);
	for (const struct mz_solver *solver = mz_solvers; solver->name != NULL;
	     solver++)
		if (!report_solver(comparison, solver, maze))
			return false;
	return mz_sink_check(comparison->run->out, &comparison->run->err);
}

void
compare_solvers(struct cli_run *run, const struct solve_args *args,
    struct cli_destination *destination)
{
	struct comparison comparison = { .run = run,
		.as_json = wants_json_report(args) };

	if (args->animation.animate || args->animation.speed > 0)
		mz_fail(&run->err, MZ_USAGE,
		    "--animate shows one solver, and not all");
	else if (check_report_name(run, args, "--solver all") &&
	    cli_destination_open(destination) &&
	    cli_each_maze(run, &args->reading, compare_on, &comparison) &&
	    run->bad_input == MZ_OK)
		put_header(&comparison);
}

/* --scenario: the answers to the problems of a Moving AI benchmark. */

static bool
check_scenario_options(struct cli_run *run, const struct solve_args *args)
{
	const enum cli_file_type type = cli_file_type_of(args->save);
	const bool both_standard = cli_is_standard(cli_first_file(run)) &&
	    cli_is_standard(args->scenario);

	if (run->line.file_count > 1 || both_standard)
		return mz_fail(&run->err, MZ_USAGE,
		    "--scenario needs one map, in a file of its own");
	if (mz_any_end_chosen(&args->reading.ends) || args->saver != NULL)
		return mz_fail(&run->err, MZ_USAGE,
		    "--scenario does not go with --start, --goal or --format");
	if (has_search_options(args))
		return mz_fail(&run->err, MZ_USAGE,
		    "--scenario does not go with --route, --solver or "
		    "--animate");
	if (!cli_check_not_numbered(args->save, "--scenario", &run->err))
		return false;
	if (type != CLI_TYPE_UNKNOWN && type != CLI_TYPE_TEXT &&
	    type != CLI_TYPE_CSV)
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
	    &input.source, map, run->out, &counts, cli_begin_output(run));
	cli_input_close(&input);
	if (counts.unsolved > 0)
		mz_fail(&run->deferred_error, MZ_NO_WAY,
		    "no way through in %llu of the problems",
		    (unsigned long long)counts.unsolved);
	if (counts.in_walls > 0)
		mz_putf(&run->deferred_error.message,
		    ", of which %llu %s an end in a wall",
		    (unsigned long long)counts.in_walls,
		    counts.in_walls == 1 ? "has" : "have");
}

void
answer_scenario(struct cli_run *run, const struct solve_args *args,
    struct cli_destination *destination)
{
	struct mz_maze map = { 0 };

	if (check_scenario_options(run, args) &&
	    cli_load(
		run, &args->reading, cli_first_file(run), false, &map, NULL) &&
	    mz_need_squares(&map, "--scenario", MZ_REFUSED, &run->err) &&
	    cli_destination_open(destination))
		answer_problems(run, args->scenario, &map);
	mz_maze_free(&map);
}

/* --check: grades an attempt at each maze, which is either its stored route or
 * the matching line of the --attempts file. */

#define MAX_ATTEMPT_BYTES (MZ_MAX_IDLE_BYTES / 2)

struct check {
	struct cli_run *run;
	const struct solve_args *args;
	bool as_json;
	struct cli_input attempts; /* open only if a file of them was given */
	struct mz_sink line;
	uint64_t mazes, lines;
	uint64_t counts[MZ_VERDICTS];
};

static void
put_row(
    const struct check *check, struct mz_note id, const struct mz_grade *grade)
{
	struct mz_sink *out = check->run->out;

	mz_puts(out, check->as_json ? "{\"number\": " : "");
	mz_put_uint(out, check->mazes);
	if (check->as_json) {
		mz_puts(out, ", \"id\": ");
		mz_put_note_value_json(out, id);
		mz_putf(out, ", \"verdict\": \"%s\"",
		    mz_verdict_names[grade->verdict]);
	} else {
		mz_putc(out, ',');
		mz_put_note_field(out, id, check->run->on_terminal);
		mz_putc(out, ',');
		mz_puts(out, mz_verdict_names[grade->verdict]);
	}
	put_report_count(out, check->as_json, "steps", grade->steps);
	put_report_count(out, check->as_json, "shortest", grade->shortest);
	put_report_count(out, check->as_json, "failed_at", grade->failed_at);
	mz_puts(out, check->as_json ? "}\n" : "\n");
}

static void
put_summary(const struct check *check)
{
	struct mz_sink *out = check->run->out;

	mz_puts(out, check->as_json ? "{" : "verdict,count\n");
	for (size_t i = 0; i < MZ_VERDICTS; i++)
		mz_putf(out, check->as_json ? "\"%s\": %llu, " : "%s,%llu\n",
		    mz_verdict_names[i], (unsigned long long)check->counts[i]);
	mz_putf(out, check->as_json ? "\"total\": %llu}\n" : "total,%llu\n",
	    (unsigned long long)check->mazes);
}

/* Reads the next attempt into check->line. A line that is too long becomes "?",
 * so that it is graded as unreadable. */
static bool
take_line(struct check *check)
{
	const enum mz_line got = mz_source_record(
	    &check->attempts.source, MAX_ATTEMPT_BYTES, &check->line);

	if (got == MZ_LINE_TOO_LONG)
		mz_putc(&check->line, '?');
	check->lines += got != MZ_LINE_NONE;
	return got != MZ_LINE_NONE;
}

/* This stops after a bad input file, since the lines of attempts would no
 * longer match the mazes. */
static bool
check_one(
    void *context, struct mz_maze *maze, const struct cli_maze_input *input)
{
	struct check *check = context;
	struct cli_run *run = check->run;
	const bool has_file = check->args->attempts != NULL;
	struct mz_grade grade;
	struct mz_text line;
	struct mz_note id;

	(void)input;
	if (has_file && run->bad_input != MZ_OK)
		return false;
	check->mazes++;
	if (has_file && !take_line(check))
		return run->err.status == MZ_OK;
	line = mz_text_in(&check->line);
	if (!mz_grade(maze, has_file ? &line : NULL, check->args->by_cell,
		&grade, &run->err))
		return false;
	check->counts[grade.verdict]++;
	if (check->args->summary)
		return true;
	if (!cli_maze_id(run, maze, &id))
		return false;
	put_row(check, id, &grade);
	return true;
}

/* Checks that there was one attempt for each maze. Trailing blank lines are
 * ignored. */
static bool
check_counts_agree(struct check *check)
{
	uint64_t attempts = check->lines;

	while (take_line(check))
		if (mz_text_trim(mz_text_in(&check->line)).len > 0)
			attempts = check->lines;
	return attempts == check->mazes ||
	    mz_refuse(&check->run->err,
		"it has %llu attempt%s for %llu maze%s, and needs a line for "
		"each, even if that is empty",
		(unsigned long long)attempts, attempts == 1 ? "" : "s",
		(unsigned long long)check->mazes, check->mazes == 1 ? "" : "s");
}

static void
check_all(struct check *check)
{
	const struct solve_args *args = check->args;
	struct cli_run *run = check->run;
	struct cli_reading reading = args->reading;
	uint64_t failed;

	reading.options.keeps_bad_route = true;
	if (!args->summary && !check->as_json)
		mz_puts(
		    run->out, "number,id,verdict,steps,shortest,failed_at\n");
	if (!cli_each_maze(run, &reading, check_one, check))
		return;
	if (args->attempts != NULL &&
	    (run->bad_input != MZ_OK || !check_counts_agree(check)))
		return;
	if (args->summary)
		put_summary(check);
	failed = check->mazes - check->counts[MZ_OPTIMAL] -
	    (args->strict ? 0 : check->counts[MZ_LONGER]);
	if (failed > 0)
		mz_fail(&run->deferred_error, MZ_NOT_PASSED,
		    "%llu of %llu attempts %s", (unsigned long long)failed,
		    (unsigned long long)check->mazes,
		    args->strict ? "fell short of optimal" : "did not win");
}

static bool
check_options(struct cli_run *run, const struct solve_args *args)
{
	if (args->scenario != NULL || has_search_options(args))
		return mz_fail(&run->err, MZ_USAGE,
		    "--check does not go with --scenario, --animate, --solver "
		    "or --route");
	if (args->attempts == NULL && mz_any_end_chosen(&args->reading.ends))
		return mz_fail(&run->err, MZ_USAGE,
		    "a stored route is judged between its own ends, so --start "
		    "and --goal need --attempts");
	if (args->attempts != NULL && cli_is_standard(args->attempts) &&
	    cli_reads_standard_input(run))
		return mz_fail(&run->err, MZ_USAGE,
		    "the mazes and the attempts cannot both come from standard "
		    "input");
	return check_report_name(run, args, "--check");
}

void
check_attempts(struct cli_run *run, const struct solve_args *args,
    struct cli_destination *destination)
{
	struct check check = {
		.run = run, .args = args, .as_json = wants_json_report(args)
	};

	if (!check_options(run, args) || !cli_destination_open(destination))
		return;
	if (args->attempts == NULL) {
		check_all(&check);
	} else if (cli_input_open(&check.attempts, run, args->attempts)) {
		mz_source_decode(&check.attempts.source);
		mz_source_forget(&check.attempts.source);
		check_all(&check);
		cli_input_close(&check.attempts);
	}
	mz_sink_free(&check.line);
}
