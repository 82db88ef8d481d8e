/* cli/run.h: one run of a command, from its arguments to its status. */
#ifndef CLI_RUN_H
#define CLI_RUN_H

#include "cli/commands.h"
#include "cli/meter.h"
#include "cli/output.h"

struct cli_run {
	const struct cli_command *command;
	struct cli_args args;
	struct mz_error err;
	struct cli_meter meter;
	struct mz_progress *progress;

	/* Standard output, until cli_redirect(). */
	struct cli_output output;
	struct mz_sink *out;
	bool on_terminal;

	/* A failure that lets the run finish: the output is kept. */
	struct mz_error verdict;
};

/* Parses, calls `body` unless that is all, and reports. Returns the status. */
int cli_main(enum cli_command_id id, int argc, char *argv[],
    void (*body)(struct cli_run *run));

/* Sends run->out where --save says. */
bool cli_redirect(struct cli_run *run);

/* The listener for work that writes to run->out. If that is a terminal, the
 * output is its own sign of life, and the meter is wiped to make way. */
struct mz_progress *cli_writing(struct cli_run *run);

/* Colour and style as the options, the locale and the descriptor allow. */
struct mz_look cli_look(const struct cli_args *args, int fd);

/* Writes "program: message" to standard error, with no prefix if `program` is
 * NULL. On a terminal, control characters are spelled out. */
void cli_say(const char *program, const char *format, ...) MZ_PRINTF(2, 3);

/* A warning that the original lacks, which only a terminal is shown. */
void cli_hint(struct cli_run *run, const char *format, ...) MZ_PRINTF(2, 3);

/* Writes a user's text to run->out, made harmless if that is a terminal. */
void cli_put_text(struct cli_run *run, struct mz_text text);

#endif
