/* cli/input.h: mazes from the files that a command is given. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "cli/run.h"

struct cli_input {
	struct cli_run *run;
	const char *name; /* for messages */
	uint64_t size;	  /* of a regular file, else 0 */
	struct mz_source source;
	struct mz_reader reader;
};

/* "-" is standard input. Close it only if this succeeds; a refusal recorded by
 * then gets the file's name. Output is flushed whenever a read would wait. */
bool cli_input_open(
    struct cli_input *input, struct cli_run *run, const char *path);
bool cli_input_close(struct cli_input *input);

/* Makes a filter of a command: calls `each` on every maze
 * of every operand, stopping at the first failure. */
bool cli_each_maze(struct cli_run *run,
    bool (*each)(struct cli_input *input, struct mz_maze *maze, void *context),
    void *context);

/* Refuses to wait for a maze to be typed at a terminal. */
bool cli_expect_input(struct cli_run *run);

/* Reads the first maze of a file. */
bool cli_load(struct cli_run *run, const char *path, bool needs_ends,
    struct mz_maze *maze);

/* Words a failure about the maze just read, with its file and number. */
void cli_input_fail(const struct cli_input *input, struct mz_error *err,
    enum mz_status status, const char *message);

#endif
