/* cli/input.h: what a command reads. */
#ifndef MZ_CLI_INPUT_H
#define MZ_CLI_INPUT_H

#include "cli/run.h"
#include "import/conversion.h"
#include "maze/chosen_ends.h"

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

/* Adds the file's name to any MZ_REFUSED error. Returns false if the run has an
 * error. */
bool cli_input_close(struct cli_input *input);

/* The mazes in the files that a command is given. */

/* How to read each maze, and which ends to give it. */
struct cli_reading {
	struct mz_read_options options;
	struct mz_chosen_ends ends;
};

struct cli_maze_input {
	struct cli_input file;
	struct mz_read_options options;
	struct mz_reader reader;
	struct mz_sink explanation; /* for --explain */
};

typedef bool cli_maze_handler(
    void *context, struct mz_maze *maze, const struct cli_maze_input *input);

/* Calls `each` on every maze of every operand. A file that cannot be read, or
 * that has a maze which is refused, is reported and skipped, as is one page of
 * a converted file. Returns false after any other failure. */
bool cli_each_maze(struct cli_run *run, const struct cli_reading *reading,
    cli_maze_handler *each, void *context);

/* Does the same for one file, but any failure ends the run. */
bool cli_each_maze_in(struct cli_run *run, const struct cli_reading *reading,
    const char *path, cli_maze_handler *each, void *context);

/* The first operand, or "-" if there is none. */
static inline const char *
cli_first_file(const struct cli_run *run)
{
	return run->line.files[0];
}

/* Whether any operand is standard input, or there is none. */
bool cli_reads_standard_input(const struct cli_run *run);

/* Refuses to wait for a maze to be typed at a terminal. */
bool cli_expect_input(struct cli_run *run);

/* Reads the first maze of a file. With `needs_ends`, a maze whose ends are
 * unknown is refused. `input_form` may be NULL. */
bool cli_load(struct cli_run *run, const struct cli_reading *reading,
    const char *path, bool needs_ends, struct mz_maze *maze,
    enum mz_form *input_form);

#define CLI_NO_WAY "the maze has no way through"

/* Says in run->deferred_error that the maze just read has no way through. */
void cli_report_no_way(const struct cli_maze_input *input);

#endif
