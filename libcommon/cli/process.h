/* cli/process.h: another program, in a process group of its own and behind
 * pipes: an agent that plays, or a converter of pictures. */
#ifndef MZ_CLI_PROCESS_H
#define MZ_CLI_PROCESS_H

#include <sys/types.h>

#include "base/error.h"
#include "base/text.h"

#define CLI_PIPES 3

/* Set `is_agent`, and zero the rest. An agent shares our standard error. */
struct cli_process {
	bool is_agent;
	pid_t pid; /* also that of its group, or 0 if there is no process */

	/* These are indexed by the program's descriptor, and are -1 once they
	 * are closed. Its end of its input is held open here too, so that a
	 * write never raises SIGPIPE. */
	int ours[CLI_PIPES], theirs[CLI_PIPES];
};

/* Starts a program, which a fatal signal of ours will also end. Returns 0 or an
 * errno. Call cli_process_close() in either case, once the program is gone. */
int cli_process_start(
    struct cli_process *process, const char *program, char *const words[]);
void cli_process_close(struct cli_process *process);

/* Sends what the pipe has room for, and takes that off `unsent`. */
bool cli_process_send(const struct cli_process *process, struct mz_text *unsent,
    struct mz_error *err);

/* Appends what the program has written to its descriptor `fd`, and closes that
 * pipe at its end. */
bool cli_process_read(struct cli_process *process, int fd, struct mz_sink *sink,
    struct mz_error *err);

/* Sets *fd to -1. A descriptor that was left at 0 is not closed. */
void cli_close_pipe_end(int *fd);

/* This is the `run` of a struct mz_conversion. It finds the program in PATH and
 * uses no shell. A program that goes past the limit on time or on output is
 * stopped, with all that it started. */
int cli_run_converter(const char *command, struct mz_text input,
    struct mz_sink *output, struct mz_error *why);

#endif
