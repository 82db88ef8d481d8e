/* cli/process.h: pipes to other programs, and the running of a converter. */
#ifndef MZ_CLI_PROCESS_H
#define MZ_CLI_PROCESS_H

#include "base/error.h"
#include "base/text.h"

/* Neither end is inherited by a program. A failure leaves its cause in errno.
 */
bool cli_open_pipe(int *reading, int *writing);

/* Sets *fd to -1. A descriptor that was left at 0 is not closed. */
void cli_close_pipe_end(int *fd);

/* This is the `run` of a struct mz_conversion. It finds the program in PATH and
 * uses no shell. A program that goes past the limit on time or on output is
 * stopped, with all that it started. */
int cli_run_converter(const char *command, struct mz_text input,
    struct mz_sink *output, struct mz_error *why);

#endif
