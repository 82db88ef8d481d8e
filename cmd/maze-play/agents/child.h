/* agents/child.h: an agent's process, which cannot hang us or outlive us. */
#ifndef MAZE_PLAY_AGENTS_CHILD_H
#define MAZE_PLAY_AGENTS_CHILD_H

#include <sys/types.h>

#include "base/error.h"
#include "base/text.h"

/* Starts out zeroed, which is no process. */
struct child {
	pid_t pid;    /* also that of its group */
	int to, from; /* our ends of the two pipes */

	/* The child's end of its input is held open, so that a write never
	 * raises SIGPIPE. */
	int its_input;

	bool output_ended;
	struct mz_sink replies; /* add to these; the first `sent` have gone */
	struct mz_sink heard;	/* the first `taken` have been returned */
	size_t sent, taken;
};

enum child_news {
	CHILD_LINE,
	CHILD_DIED,
	CHILD_STALLED,
	CHILD_FLOODED,
	CHILD_FAILED
};

/* Has the shell run the command. Stop the child whether or not this succeeds.
 */
bool child_start(
    struct child *child, const char *command, struct mz_error *err);

/* Sends the replies, and waits for a line until the deadline, which is on the
 * clock of term_now(). Only CHILD_FAILED is a failure of our own. */
enum child_news child_listen(struct child *child, int64_t deadline,
    struct mz_text *line, struct mz_error *err);

/* Sends the last replies, ends the child's input, and lets it finish until the
 * deadline. */
void child_dismiss(struct child *child, int64_t deadline, struct mz_error *err);

/* Kills the child with all that it started, and zeroes the struct. */
void child_stop(struct child *child);

#endif
