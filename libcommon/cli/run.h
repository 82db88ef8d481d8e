/* cli/run.h: one run of a command, from its arguments to its status. */
#ifndef MZ_CLI_RUN_H
#define MZ_CLI_RUN_H

#include "cli/meter.h"
#include "cli/output.h"
#include "cli/parse.h"

struct cli_run {
	const struct cli_command *command;
	struct cli_line line;
	void *args; /* kept only to be freed */

	struct mz_error err;
	/* A verdict is a failure that lets the run finish and keep its output.
	 */
	struct mz_error verdict;

	enum mz_status bad_input; /* the status of the first bad input file */
	bool good_input;	  /* whether any file was read to its end */

	/* The last warning about a maze, which a game shows once it has cleared
	 * the screen. */
	const char *maze_warning;

	/* These count the warnings of cli/end_warnings.h. */
	unsigned start_warnings, quest_warnings;

	struct cli_meter meter;
	struct mz_progress *progress;

	/* These are standard output, until cli_redirect(). */
	struct cli_output output;
	struct mz_sink *out;
	bool on_terminal;
};

/* Parses the command line into `args`, which nothing changes afterwards.
 * Returns false if there is nothing more to do. Call cli_finish() either way.
 */
bool cli_begin(struct cli_run *run, const struct cli_command *command, int argc,
    char *argv[], void *args);

/* Closes the output, reports any failure, and returns the exit status. */
int cli_finish(struct cli_run *run);

/* Sends run->out to a file. NULL and "-" are standard output. */
bool cli_redirect(struct cli_run *run, const char *path);

/* Closes that file, and goes back to standard output. The file stays as it was
 * unless `keep` is set. Returns whether it was kept. */
bool cli_end_redirect(struct cli_run *run, bool keep);

/* Reports run->err as the fault of one input file, and clears it so that the
 * run can go on. The run will end with the status of the first such fault. */
void cli_skip_bad_input(struct cli_run *run);

/* Returns the listener for work that writes to run->out. If that is a terminal,
 * the output is its own sign of life, and the meter is wiped to make way. */
struct mz_progress *cli_writing(struct cli_run *run);

void cli_warn(struct cli_run *run, const char *format, ...) MZ_PRINTF(2, 3);

/* If the option with this long name was given, warns that it has no effect.
 * `where` ends the sentence, as in "without a quest". */
void cli_warn_if_given(
    struct cli_run *run, const char *name, const char *where);

/* Gives a warning that the original lacks, and so only on a terminal. */
void cli_hint(struct cli_run *run, const char *format, ...) MZ_PRINTF(2, 3);

#endif
