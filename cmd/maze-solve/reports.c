/* The reports of --solver all, --scenario and --check. */
#include "options.h"

#include "cli/steps.h"
#include "game/scores/score.h"
#include "save/notes.h"
#include "solve/scenario.h"
#include "stats/reports.h"

struct report {
	struct cli_run *run;
	const struct solve_args *args;
	bool as_json;
	unsigned long long mazes;

	/* For --check. */
	struct cli_input attempts; /* open only if a file of them was given */
	struct mz_sink line;
	unsigned long long lines, counts[MZ_VERDICTS];
};

/* Writes a separator and a count. MZ_NO_COUNT is empty in CSV, null in JSON. */
static void
put_count(const struct report *report, const char *key, uint64_t count)
{
	if (report->as_json) {
		mz_put_count_member(report->run->out, key, count);
		return;
	}
	mz_putc(report->run->out, ',');
	if (count != MZ_NO_COUNT)
		mz_put_uint(report->run->out, count);
}

/* --solver all: the steps and the visits of every solver on each maze. */

/* A solver that does not suit the maze gets a row of empty counts, so that
 * every maze has the same number of rows. */
static bool
report_solver(const struct report *report, const struct mz_solver *solver,
    const struct mz_maze *maze)
{
	struct cli_run *run = report->run;
	struct mz_solution found = { .visited = MZ_NO_COUNT };
	const bool ok = !mz_solver_suits(solver, maze) ||
	    mz_run_solver(solver, maze, &found, NULL, run->progress, &run->err);

	if (ok) {
		cli_begin_output(run);
		mz_putf(run->out,
		    report->as_json ? "{\"solver\": \"%s\"" : "%s",
		    solver->name);
		put_count(report, "steps",
		    found.route.known ? found.route.steps : MZ_NO_COUNT);
		put_count(report, "visited", found.visited);
		mz_puts(run->out, report->as_json ? "}\n" : "\n");
		if (run->on_terminal)
			mz_sink_flush(run->out);
	}
	mz_route_free(&found.route);
	return ok;
}

static void
put_header(const struct report *report)
{
	if (!report->as_json && report->mazes == 0) {
		cli_begin_output(report->run);
		mz_puts(report->run->out, "solver,steps,visited\n");
	}
}

static bool
compare_on(
    void *context, struct mz_maze *maze, const struct cli_maze_input *input)
{
	struct report *report = context;

	if (!cli_solve(report->run, maze))
		return false;
	if (!maze->route.known)
		cli_report_no_way(input);
	put_header(report);
	report->mazes++;
	for (size_t i = 0; mz_solvers[i].name != NULL; i++)
		if (!report_solver(report, &mz_solvers[i], maze))
			return false;
	return true;
}

/* --scenario: the answers to the problems of a Moving AI benchmark. */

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

static void
answer_scenario(const struct solve_args *args, struct cli_destination *output)
{
	struct cli_run *run = output->run;
	const char *path = cli_first_file(run);
	struct mz_maze map = { 0 };

	if (cli_expect_input(run) &&
	    cli_load(run, &args->reading, path, false, &map, NULL) &&
	    mz_need_squares(&map, "--scenario", &run->err) &&
	    cli_destination_open(output))
		answer_problems(run, args->scenario, &map);
	mz_maze_free(&map);
}

/* --check: grades an attempt at each maze, which is either its stored route or
 * the matching line of the --attempts file. */

#define MAX_ATTEMPT_BYTES (MZ_MAX_IDLE_BYTES / 2)

static void
put_row(const struct report *report, struct mz_note id,
    const struct mz_grade *grade)
{
	struct mz_sink *out = report->run->out;

	mz_puts(out, report->as_json ? "{\"number\": " : "");
	mz_put_uint(out, report->mazes);
	if (report->as_json) {
		mz_puts(out, ", \"id\": ");
		mz_put_note_value_json(out, id);
		mz_putf(out, ", \"verdict\": \"%s\"",
		    mz_verdict_names[grade->verdict]);
	} else {
		mz_putc(out, ',');
		mz_put_note_field(out, id, report->run->on_terminal);
		mz_putc(out, ',');
		mz_puts(out, mz_verdict_names[grade->verdict]);
	}
	put_count(report, "steps", grade->steps);
	put_count(report, "shortest", grade->shortest);
	put_count(report, "failed_at", grade->failed_at);
	mz_puts(out, report->as_json ? "}\n" : "\n");
}

static void
put_summary(const struct report *report)
{
	struct mz_sink *out = report->run->out;

	mz_puts(out, report->as_json ? "{" : "verdict,count\n");
	for (size_t i = 0; i < MZ_VERDICTS; i++)
		mz_putf(out, report->as_json ? "\"%s\": %llu, " : "%s,%llu\n",
		    mz_verdict_names[i], report->counts[i]);
	mz_putf(out, report->as_json ? "\"total\": %llu}\n" : "total,%llu\n",
	    report->mazes);
}

/* Reads the next attempt into report->line. A line that is too long becomes
 * "?", so that it is graded as unreadable. */
static bool
take_line(struct report *report)
{
	const enum mz_line got = mz_source_record(
	    &report->attempts.source, MAX_ATTEMPT_BYTES, &report->line);

	if (got == MZ_LINE_TOO_LONG)
		mz_putc(&report->line, '?');
	report->lines += got != MZ_LINE_NONE;
	return got != MZ_LINE_NONE;
}

/* This stops after a bad input file, since the lines of attempts would no
 * longer match the mazes. */
static bool
check_one(
    void *context, struct mz_maze *maze, const struct cli_maze_input *input)
{
	struct report *report = context;
	struct cli_run *run = report->run;
	const bool has_file = report->args->attempts != NULL;
	struct mz_grade grade;
	struct mz_text line;
	struct mz_note id;

	(void)input;
	if (has_file && run->bad_input != MZ_OK)
		return false;
	report->mazes++;
	if (has_file && !take_line(report))
		return run->err.status == MZ_OK;
	line = mz_text_in(&report->line);
	if (!mz_grade(maze, has_file ? &line : NULL, report->args->by_cell,
		&grade, &run->err))
		return false;
	report->counts[grade.verdict]++;
	if (report->args->summary)
		return true;
	if (!cli_maze_id(run, maze, &id))
		return false;
	put_row(report, id, &grade);
	return true;
}

/* Checks that there was one attempt for each maze. Trailing blank lines are
 * ignored. */
static bool
check_counts_agree(struct report *report)
{
	unsigned long long attempts = report->lines;

	while (take_line(report))
		if (mz_text_trim(mz_text_in(&report->line)).len > 0)
			attempts = report->lines;
	return attempts == report->mazes ||
	    mz_refuse(&report->run->err,
		"it has %llu attempt%s for %llu maze%s, and needs a line for "
		"each, even if that is empty",
		attempts, attempts == 1 ? "" : "s", report->mazes,
		report->mazes == 1 ? "" : "s");
}

static void
check_all(struct report *report)
{
	const struct solve_args *args = report->args;
	struct cli_run *run = report->run;
	struct cli_reading reading = args->reading;
	unsigned long long failed;

	reading.options.keeps_bad_route = true;
	if (!args->summary && !report->as_json)
		mz_puts(
		    run->out, "number,id,verdict,steps,shortest,failed_at\n");
	if (!cli_each_maze(run, &reading, check_one, report))
		return;
	if (args->attempts != NULL &&
	    (run->bad_input != MZ_OK || !check_counts_agree(report)))
		return;
	if (args->summary)
		put_summary(report);
	failed = report->mazes - report->counts[MZ_OPTIMAL] -
	    (args->strict ? 0 : report->counts[MZ_LONGER]);
	if (failed > 0)
		mz_fail(&run->deferred_error, MZ_NOT_PASSED,
		    "%llu of %llu attempts %s", failed, report->mazes,
		    args->strict ? "fell short of optimal" : "did not win");
}

static void
check_attempts(struct report *report)
{
	const char *path = report->args->attempts;

	if (path == NULL) {
		check_all(report);
	} else if (cli_input_open(&report->attempts, report->run, path)) {
		mz_source_decode(&report->attempts.source);
		mz_source_forget(&report->attempts.source);
		check_all(report);
		cli_input_close(&report->attempts);
	}
	mz_sink_free(&report->line);
}

/* Refuses an output whose name is numbered, or does not suit the report. */
static bool
check_name(const struct solve_args *args, struct mz_error *err)
{
	const enum cli_file_type type = cli_file_type_of(args->save);
	const bool only_csv = args->scenario != NULL;
	const char *option = only_csv ? "--scenario" : "--solver all";

	if (wants_check(args))
		option = "--check";
	if (!cli_check_not_numbered(args->save, option, err))
		return false;
	if (args->saver == NULL &&
	    (type >= CLI_TYPE_PICTURE || (only_csv && type == CLI_TYPE_JSON)))
		return mz_fail(err, MZ_USAGE,
		    "%s writes CSV%s, and cannot write %s", option,
		    only_csv ? "" : " or JSON", cli_extension_of(args->save));
	return true;
}

/* A report is CSV, unless --format or the name of the output says JSON. */
void
write_report(const struct solve_args *args, struct cli_destination *destination)
{
	struct cli_run *run = destination->run;
	struct report report = { .run = run, .args = args };

	report.as_json = args->saver == &mz_savers[MZ_SAVE_JSON] ||
	    (args->saver == NULL &&
		cli_file_type_of(args->save) == CLI_TYPE_JSON);
	if (!check_name(args, &run->err))
		return;
	if (args->scenario != NULL) {
		answer_scenario(args, destination);
	} else if (cli_destination_open(destination)) {
		if (wants_check(args))
			check_attempts(&report);
		else if (cli_each_maze(
			     run, &args->reading, compare_on, &report) &&
		    run->bad_input == MZ_OK)
			put_header(&report);
	}
}
