/* agents/runner.h: --agent, which has a program play each maze of the input. */
#ifndef MAZE_PLAY_AGENTS_RUNNER_H
#define MAZE_PLAY_AGENTS_RUNNER_H

#include "../options.h"
#include "cli/process.h"

/* Whether any of the options for agents was given. */
bool has_agent_options(const struct play_args *args);

void play_agent(struct cli_run *run, const struct play_args *args);

/* child.c: an agent's process, which cannot hang us or outlive us. */

/* Starts out zeroed, which is no process. */
struct child {
	struct cli_process process;
	struct mz_sink replies;	 /* append here; `sent` bytes have gone */
	struct mz_sink received; /* `taken` bytes have been returned */
	size_t sent, taken;
};

enum child_status {
	CHILD_LINE,    /* it sent a line */
	CHILD_DIED,    /* its output ended */
	CHILD_STALLED, /* the deadline passed */
	CHILD_FLOODED, /* it sent too much, or read too little */
	CHILD_FAILED   /* an error of our own */
};

/* Runs the command with sh. Call child_stop() whether or not this succeeds. */
bool child_start(
    struct child *child, const char *command, struct mz_error *err);

/* Sends the replies, and waits for a line until the deadline, which is on the
 * clock of term_now(). */
enum child_status child_read_line(struct child *child, int64_t deadline,
    struct mz_text *line, struct mz_error *err);

/* Sends the last replies, closes the child's input, and waits until the
 * deadline for its output to end. */
void child_finish(struct child *child, int64_t deadline, struct mz_error *err);

/* Kills the child with all that it started, and zeroes the struct. */
void child_stop(struct child *child);

#endif
