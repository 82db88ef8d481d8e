/* cli/input.h: a file that a command reads. */
#ifndef MZ_CLI_INPUT_H
#define MZ_CLI_INPUT_H

#include "cli/run.h"
#include "import/conversion.h"

struct cli_input {
	struct cli_run *run;
	const char *path; /* as it was given */
	const char *name; /* for messages */
	uint64_t size;	  /* of a regular file, else 0 */
	struct mz_source source;
	struct mz_conversion conversion;
};

/* "-" is standard input. The run's output is flushed whenever a read would
 * wait. Close the input only if this succeeds. */
bool cli_input_open(
    struct cli_input *input, struct cli_run *run, const char *path);

/* Adds the file's name to any MZ_REFUSED error, and the page if it has several.
 */
void cli_input_name_refusal(const struct cli_input *input);

/* Names any refusal likewise. Returns false if the run has an error. */
bool cli_input_close(struct cli_input *input);

#endif
