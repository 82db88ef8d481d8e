/* --check: grades an attempt at each maze, which is either its stored route or
 * the matching line of the --attempts file. */
#include "reports.h"

#include "base/number.h"
#include "cli/steps.h"
#include "save/notes.h"
#include "solve/grade.h"
#include "stats/reports.h"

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
