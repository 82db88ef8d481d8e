/* cli/run.h: one run of a command, from its arguments to its status. */
#ifndef MZ_CLI_RUN_H
#define MZ_CLI_RUN_H

#include "base/progress.h"
#include "cli/option.h"

/* parse.c: reads a command line as CPython 3.11's argparse does. */

/* What a command line says, besides the command's own arguments. */
struct cli_line {
	enum cli_request request;
	const char **files; /* with none given, the first is "-" */
	size_t file_count;
	bool *is_given; /* for each of the command's slots */
};

/* Fills in *line, and `args` starting from the command's defaults. It stops
 * early at --help or --version. `words` are the arguments after the program's
 * name, and must outlive both. Call cli_parse_free() whether or not this
 * succeeds. */
bool cli_parse(const struct cli_command *command, size_t count,
    char *const words[], struct cli_line *line, void *args,
    struct mz_error *err);
void cli_parse_free(
    const struct cli_command *command, struct cli_line *line, void *args);

/* progress_line.c: a line of progress on standard error. It is shown only on a
 * terminal, and only for work that will take over two seconds. */

struct cli_progress_line {
	struct mz_progress progress; /* first, so that it can be cast back */
	const char *program;
	bool on_terminal;
	int64_t began, drawn_at;
	const char *stage;
	int64_t stage_began;
	size_t width; /* of the text now on the screen */
};

struct cli_progress_line cli_progress_line_for(const char *program);

/* Erases the line. Call this before writing anything else to the terminal. */
void cli_progress_line_clear(struct cli_progress_line *line);

/* Formats the line for the time `now`. Returns false if it is not due to be
 * drawn. It is public so that tests can supply the time. */
bool cli_progress_line_text(struct cli_progress_line *line, int64_t now,
    const char *stage, uint64_t done, uint64_t total, char *text, size_t size);

/* output.c: an output file. A regular file is replaced atomically, through a
 * temporary file beside it, and keeps its mode and any symbolic link to it.
 * Anything else, such as a device or a pipe, is written in place. */

#define CLI_MAX_PATH 4096U /* Linux refuses a longer path */

struct cli_output {
	bool existed; /* whether there was a file to replace */
	struct mz_sink sink;
	char target[CLI_MAX_PATH]; /* the path, after any symbolic links */
	struct mz_sink temporary;  /* the path of its replacement */
};

/* NULL and "-" are standard output. The path must outlive the output, and only
 * one file may be open at a time. Close it only if this succeeds. */
bool cli_output_open(
    struct cli_output *output, const char *path, struct mz_error *err);

/* A file is replaced only if `keep` is set and everything was written. */
bool cli_output_close(
    struct cli_output *output, bool keep, struct mz_error *err);

/* Whether the path is NULL or "-", which stand for a standard stream. */
bool cli_is_standard(const char *path);

/* Whether a regular file at the path would be replaced atomically, rather than
 * written in place. */
bool cli_output_replaces(const char *path);

/* Whether writing to one path would write over the other, even if neither file
 * exists yet. */
bool cli_is_same_output(const char *one, const char *other);

/* run.c: the run itself. */

struct cli_run {
	const struct cli_command *command;
	struct cli_line line;
	void *args; /* kept only to be freed */

	struct mz_error err;
	/* A failure that lets the run finish and keep its output, such as a
	 * maze with no way through. It is reported at the end. */
	struct mz_error deferred_error;

	enum mz_status bad_input; /* the status of the first bad input file */
	bool good_input;	  /* whether any file or page was read whole */

	/* The last warning about a maze. A game repeats it on its own
	 * screen. */
	const char *maze_warning;

	/* How often cli_warn_of_ends() has given each of its warnings. */
	unsigned start_warnings, quest_warnings;

	struct cli_progress_line progress_line;
	struct mz_progress *progress;

	/* The output, which is standard output until cli_redirect(). `out`
	 * points to its sink. */
	struct cli_output output;
	struct mz_sink *out;
	bool on_terminal;
};

/* Parses the command line into `args`, which nothing changes afterwards.
 * Returns false after an error, --help or --version. Call cli_finish() in
 * either case. */
bool cli_begin(struct cli_run *run, const struct cli_command *command, int argc,
    char *argv[], void *args);

/* Closes the output, reports any failure, and returns the exit status. */
int cli_finish(struct cli_run *run);

/* Sends run->out to a file. NULL and "-" are standard output. */
bool cli_redirect(struct cli_run *run, const char *path);

/* Closes that file, and goes back to standard output. The file stays as it was
 * unless `keep` is set. Returns whether it was kept. */
bool cli_end_redirect(struct cli_run *run, bool keep);

/* Prints run->err as an error in one input file, and clears it so that the run
 * can go on. The exit status will be that of the first such error. */
void cli_skip_bad_input(struct cli_run *run);

/* Call this before writing to run->out. It returns the progress receiver for
 * that work. If the output is a terminal, it erases the progress line and
 * returns NULL, so that the two do not mix. */
struct mz_progress *cli_begin_output(struct cli_run *run);

/* Writes "program: message" to standard error, with no prefix if `program` is
 * NULL. A message may quote the user's text, so its controls are escaped. */
void cli_print_message(const char *program, const char *format, ...)
    MZ_PRINTF(2, 3);

void cli_warn(struct cli_run *run, const char *format, ...) MZ_PRINTF(2, 3);

/* If the option with this long name was given, warns that it has no effect.
 * `where` ends the sentence, as in "without a quest". */
void cli_warn_if_given(
    struct cli_run *run, const char *name, const char *where);

/* Gives a warning only if standard error is a terminal. This is for warnings
 * that the original lacks, which must not reach a script's log. */
void cli_hint(struct cli_run *run, const char *format, ...) MZ_PRINTF(2, 3);

#endif
