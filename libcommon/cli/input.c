/* Opens and closes input files, and reports progress while they are read. */
#include "cli/input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/process.h"
#include "cli/steps.h"
#include "import/read.h"

/* Progress is reported only after this many bytes have been read. */
#define LARGE_INPUT (1024U * 1024)

/* Flushes pending output if the read would block, so that the next command in a
 * pipeline is not kept waiting. */
static void
before_read(const struct mz_source *source, void *context)
{
	const struct cli_input *input = context;
	struct cli_run *run = input->run;
	struct pollfd ready = { .fd = source->fd, .events = POLLIN };

	if (run->out->len > 0 && poll(&ready, 1, 0) <= 0) {
		cli_begin_output(run);
		mz_sink_flush(run->out);
		mz_sink_check(run->out, &run->err);
	}
	if (source->arrived > LARGE_INPUT &&
	    !(run->on_terminal && run->out->len > 0))
		mz_report(
		    run->progress, "reading", source->arrived, input->size);
}

bool
cli_input_open(struct cli_input *input, struct cli_run *run, const char *path)
{
	bool standard = cli_is_standard(path);
	int fd =
	    standard ? STDIN_FILENO : mz_sys_open(path, O_RDONLY | O_NOCTTY, 0);
	struct stat file;

	if (fd < 0)
		return mz_fail_io(&run->err, errno, path);
	*input = (struct cli_input){
		.run = run, .path = path, .name = standard ? "<stdin>" : path
	};
	if (fstat(fd, &file) == 0 && S_ISREG(file.st_mode))
		input->size = (uint64_t)file.st_size;
	mz_source_file(&input->source, fd, input->name, &run->err);
	input->source.before_read = before_read;
	input->source.context = input;
	input->conversion.run = cli_run_converter;
	return true;
}

/* Adds the file's name to an MZ_REFUSED error, and its page if it has pages. */
static void
name_refusal(const struct cli_input *input)
{
	struct mz_error *err = &input->run->err;

	if (err->status == MZ_REFUSED && input->conversion.has_pages)
		mz_putf(&err->message, " (page %lu)", input->conversion.page);
	mz_error_name(err, MZ_REFUSED, input->name);
}

bool
cli_input_close(struct cli_input *input)
{
	if (input->source.fd != STDIN_FILENO)
		close(input->source.fd);
	mz_source_free(&input->source);
	mz_conversion_free(&input->conversion);
	name_refusal(input);
	return input->run->err.status == MZ_OK;
}

/* Reads the mazes in input files, gives each the ends that the user chose, and
 * prints the warnings and the --explain report for it. */

#define MAX_GOALS_LISTED 8U

/* Prints each line as a message about the input, and frees `lines`. */
static void
print_lines(const struct cli_maze_input *input, struct mz_sink *lines)
{
	struct cli_run *run = input->file.run;

	cli_progress_line_clear(&run->progress_line);
	for (struct mz_text rest = mz_text_in(lines); rest.len > 0;) {
		const struct mz_text line =
		    mz_text_trim_right(mz_text_line(&rest));

		cli_print_message(run->command->name, "%s: %.*s",
		    input->file.name, (int)line.len, line.at);
	}
	mz_sink_check(lines, &run->err);
	mz_sink_free(lines);
}

/* Reports the format and size that were detected. `maze` is NULL if it was
 * refused. Call this before its ends are moved. */
static void
explain_reading(const struct cli_maze_input *input, const struct mz_maze *maze)
{
	const struct mz_reader *reader = &input->reader;
	const char *stars = input->options.wall_given ?
	    "'*' under a header, and otherwise as --wall-char says" :
	    "'*'";
	const struct {
		const char *format, *wall;
	} forms[] = {
		[MZ_FORM_SAVE] = { "a text save, or its rows", stars },
		[MZ_FORM_JSON] = { "a JSON document", "true" },
		[MZ_FORM_PRINTED] = { "a printed picture",
		    "stars, box lines or blocks" },
		[MZ_FORM_FOREIGN] = { reader->format, NULL },
	};
	const bool has_graph = maze != NULL && maze->graph != NULL;
	struct mz_sink lines = { 0 };

	if (maze == NULL && reader->explanation->len == 0)
		return;
	mz_putf(&lines, "maze %llu\nformat: %s\n", reader->number,
	    forms[reader->form].format);
	if (!has_graph && forms[reader->form].wall != NULL)
		mz_putf(&lines, "wall: %s\n", forms[reader->form].wall);
	mz_put_sink(&lines, reader->explanation);
	if (has_graph) {
		mz_puts(&lines, "cells: on ");
		mz_put_grid_kind(&lines, maze->graph);
	} else if (maze != NULL) {
		mz_putf(&lines, "size: %lu by %lu positions\n",
		    (unsigned long)maze->grid.width,
		    (unsigned long)maze->grid.height);
	}
	print_lines(input, &lines);
}

static const char *
reason_for_end(const struct cli_maze_input *input, const struct mz_maze *maze,
    struct mz_end end)
{
	const struct mz_chosen_ends *chosen = input->options.ends;

	if (end.is_start ? chosen->has_start : chosen->goal_count > 0)
		return end.is_start ? ", as --start says" : ", as --goal says";
	if (maze->picture.columns > 0)
		return "";
	if (maze->graph == NULL &&
	    mz_grid_on_border(&maze->grid, mz_pos_of(end.node)))
		return ", a gap in the outer wall";
	if (input->reader.form != MZ_FORM_FOREIGN &&
	    !(end.is_start ? maze->start_moved : maze->goals_moved))
		return ", by the usual rule";
	return ", as the file marks it or its format has it";
}

/* Reports where the ends are, and why. Call this after they are moved. */
static void
explain_ends(const struct cli_maze_input *input, const struct mz_maze *maze)
{
	struct mz_sink lines = { 0 };

	if (!maze->has_start)
		mz_puts(&lines, "start: unknown\n");
	for (size_t i = 0; i < MZ_MIN(mz_end_count(maze), MAX_GOALS_LISTED + 1);
	     i++) {
		const struct mz_end end = mz_end_at(maze, i);

		mz_puts(&lines, end.is_start ? "start: " : "goal: ");
		mz_put_node(&lines, maze, end.node, ",");
		if (maze->picture.columns > 0) {
			const struct mz_point middle = mz_picture_middle(
			    &maze->picture, mz_pos_of(end.node));

			mz_putf(&lines, " at %ld,%ldpx", (long)middle.x,
			    (long)middle.y);
		}
		mz_putf(&lines, "%s\n", reason_for_end(input, maze, end));
	}
	if (maze->goals.count == 0)
		mz_puts(&lines, "goal: unknown\n");
	else if (maze->goals.count > MAX_GOALS_LISTED)
		mz_putf(&lines, "goals: %zu in all\n", maze->goals.count);
	print_lines(input, &lines);
}

static bool
open_mazes(struct cli_maze_input *input, struct cli_run *run,
    const struct cli_reading *reading, const char *path)
{
	input->options = reading->options;
	input->explanation = (struct mz_sink){ 0 };
	input->reader = (struct mz_reader){ .source = &input->file.source,
		.options = &input->options,
		.conversion = &input->file.conversion,
		.explanation =
		    reading->options.explain ? &input->explanation : NULL };
	input->options.ends = &reading->ends;
	return cli_input_open(&input->file, run, path);
}

static void
warn_of(const struct cli_maze_input *input, const char *warning)
{
	input->file.run->maze_warning = warning;
	cli_warn(input->file.run, "%s: %s (maze %llu)", input->file.name,
	    warning, input->reader.number);
}

/* The original has none of these warnings, so py_maze gives only the reader's
 * own, and only on a terminal. */
static void
give_warnings(const struct cli_maze_input *input)
{
	const struct mz_reader *reader = &input->reader;
	struct cli_run *run = input->file.run;

	if (run->command->is_original) {
		if (reader->warning != NULL)
			cli_hint(
			    run, "%s: %s", input->file.name, reader->warning);
		return;
	}
	if (reader->looks_truncated)
		warn_of(input,
		    "the maze has no bottom wall, so the save may be cut "
		    "short");
	if (reader->lost_notes)
		warn_of(input,
		    "its notes go past " MZ_NOTES_LIMIT
		    ", and some are dropped");
	if (reader->warning != NULL)
		warn_of(input, reader->warning);

	/* That buffer does not outlive the reader, so keep a constant. */
	if (reader->warning == reader->route_warning)
		run->maze_warning = MZ_ROUTE_DROPPED;
}

static bool
read_next(struct cli_maze_input *input, struct mz_maze *maze)
{
	struct cli_run *run = input->file.run;
	const struct mz_chosen_ends *ends = input->options.ends;
	const bool ok = mz_read(&input->reader, maze);

	if (input->options.explain)
		explain_reading(input, ok ? maze : NULL);
	mz_sink_free(&input->explanation);
	if (ok || input->options.as_original)
		give_warnings(input);
	maze->file = input->file.path;
	if (!ok || !mz_move_ends(maze, ends, &run->err))
		return false;
	if (input->options.explain)
		explain_ends(input, maze);
	return cli_warn_of_ends(
	    run, maze, ends, input->file.name, input->reader.number);
}

/* Whether the failure is specific to the file being read, so that the run can
 * go on to the next file. */
static bool
is_input_error(const struct cli_run *run, bool while_reading)
{
	if (run->err.message.error != 0 || run->out->error != 0)
		return false;
	return run->err.status == MZ_REFUSED ||
	    (run->err.status == MZ_IO && while_reading);
}

/* Reports a refused page, such as a cover, if there are more to go on to. */
static bool
skip_bad_page(const struct cli_maze_input *input)
{
	if (!input->file.conversion.has_pages || !input->reader.more_follows ||
	    !is_input_error(input->file.run, false))
		return false;
	name_refusal(&input->file);
	cli_skip_bad_input(input->file.run);
	return true;
}

/* Clears *while_reading if the failure came from `each` or from the output. If
 * `while_reading` is NULL, the run ends at any failure, even that of a page. */
static bool
each_in_file(struct cli_run *run, const struct cli_reading *reading,
    const char *path, cli_maze_handler *each, void *context,
    bool *while_reading)
{
	struct cli_maze_input input;
	bool was_read, ok;

	if (!open_mazes(&input, run, reading, path))
		return false;
	do {
		struct mz_maze maze = { 0 };

		was_read = read_next(&input, &maze);
		ok = was_read && each(context, &maze, &input);
		mz_maze_free(&maze);

		/* A page is slow to convert, so output does not wait for it. */
		if (ok && input.file.conversion.has_pages) {
			run->good_input = true;
			cli_begin_output(run);
			mz_sink_flush(run->out);
		}
		ok = ok && mz_sink_check(run->out, &run->err);
	} while (ok || (while_reading != NULL && skip_bad_page(&input)));
	if (while_reading != NULL)
		*while_reading = !was_read;
	if (run->err.status == MZ_REFUSED && input.reader.line > 0)
		mz_putf(&run->err.message, " (maze %llu, line %llu)",
		    input.reader.number, input.reader.line);
	return cli_input_close(&input.file);
}

bool
cli_each_maze_in(struct cli_run *run, const struct cli_reading *reading,
    const char *path, cli_maze_handler *each, void *context)
{
	return each_in_file(run, reading, path, each, context, NULL);
}

bool
cli_reads_standard_input(const struct cli_run *run)
{
	for (size_t i = 0; i < MZ_MAX(run->line.file_count, 1); i++)
		if (cli_is_standard(run->line.files[i]))
			return true;
	return false;
}

bool
cli_expect_input(struct cli_run *run)
{
	if (cli_reads_standard_input(run) && isatty(STDIN_FILENO))
		return mz_fail(&run->err, MZ_USAGE,
		    "no maze to read: name a file, or try 'maze-gen | %s'",
		    run->command->name);
	return true;
}

bool
cli_each_maze(struct cli_run *run, const struct cli_reading *reading,
    cli_maze_handler *each, void *context)
{
	if (!cli_expect_input(run))
		return false;
	for (size_t i = 0; i < MZ_MAX(run->line.file_count, 1); i++) {
		bool while_reading = true;

		if (each_in_file(run, reading, run->line.files[i], each,
			context, &while_reading))
			run->good_input = true;
		else if (is_input_error(run, while_reading))
			cli_skip_bad_input(run);
		else
			return false;
	}
	return true;
}

bool
cli_load(struct cli_run *run, const struct cli_reading *reading,
    const char *path, bool needs_ends, struct mz_maze *maze,
    enum mz_form *input_form)
{
	struct cli_maze_input input;

	if (!open_mazes(&input, run, reading, path))
		return false;
	read_next(&input, maze);
	if (input_form != NULL)
		*input_form = input.reader.form;
	if (needs_ends)
		mz_maze_need_ends(maze, &run->err);
	return cli_input_close(&input.file);
}

void
cli_report_no_way(const struct cli_maze_input *input)
{
	mz_fail(&input->file.run->deferred_error, MZ_NO_WAY,
	    "%s: " CLI_NO_WAY " (maze %llu)", input->file.name,
	    input->reader.number);
}
