/* cli/run.h: one run of a command, from its arguments to its status. */
#ifndef MZ_CLI_RUN_H
#define MZ_CLI_RUN_H

#include "cli/output.h"
#include "cli/parse.h"
#include "cli/progress_line.h"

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

void cli_warn(struct cli_run *run, const char *format, ...) MZ_PRINTF(2, 3);

/* If the option with this long name was given, warns that it has no effect.
 * `where` ends the sentence, as in "without a quest". */
void cli_warn_if_given(
    struct cli_run *run, const char *name, const char *where);

/* Gives a warning only if standard error is a terminal. This is for warnings
 * that the original lacks, which must not reach a script's log. */
void cli_hint(struct cli_run *run, const char *format, ...) MZ_PRINTF(2, 3);

#endif
