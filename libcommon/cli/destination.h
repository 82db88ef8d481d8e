/* cli/destination.h: where the mazes of a run go: to one file, or with %d
 * in its name to a file for each. It never destroys a file that the run reads.
 */
#ifndef MZ_CLI_DESTINATION_H
#define MZ_CLI_DESTINATION_H

#include "base/sink.h"
#include "cli/input.h"
#include "cli/maze_input.h"
#include "cli/run.h"

/* File names with a place for a number. */

/* Whether the name has %d in it, or a padded form from %01d to %099d. The name
 * may be NULL. */
bool cli_is_numbered(const char *name);

/* Writes a numbered name with the number in each such place, and % for %%.
 * Anything else stands for itself: the name is never a format string. */
void cli_put_numbered(struct mz_sink *out, const char *name, uint64_t number);

/* What the extension of an output's name promises. */

enum cli_promise {
	CLI_NO_PROMISE, /* there is no extension, or it names no known format */
	CLI_PROMISES_TEXT,
	CLI_PROMISES_JSON,
	CLI_PROMISES_CSV,
	CLI_PROMISES_PICTURE, /* one that maze-render draws */
	CLI_PROMISES_FILM,    /* one that --animate makes */
	CLI_PROMISES_OTHER    /* a format that no command writes */
};

/* The path may be NULL. Case does not matter. */
enum cli_promise cli_promise_of(const char *path);

/* The end of the path from its last dot, or "". */
const char *cli_extension_of(const char *path);

/* Refuses a name whose promise the command cannot keep, and gives the pipeline
 * that would keep it, if there is one. `as_run` is how the command would stand
 * in that pipeline, or NULL if it could not. */
bool cli_refuse_extension(
    struct cli_run *run, const char *path, const char *as_run);

/* Set the first three and zero the rest. Add what the run reads to `inputs`. */
struct cli_destination {
	struct cli_run *run;
	const char *path; /* NULL or "-" for standard output */
	/* Whether each maze is written with all that it carries. Only then may
	 * an input be replaced. */
	bool lossless;

	struct cli_input_set inputs;
	bool numbered;
	uint64_t count;				/* of the mazes written */
	const struct cli_known_input *replaced; /* by the one file, or NULL */
	struct mz_sink name; /* of the numbered file that is open */
};

/* Sends run->out to the one file, unless the name is numbered. */
bool cli_destination_open(struct cli_destination *destination);

/* Call these before and after writing each maze to run->out. `input` is where
 * the maze came from, or NULL. The second is told, and returns, whether all
 * went well. */
bool cli_destination_begin_maze(
    struct cli_destination *destination, const struct cli_maze_input *input);
bool cli_destination_end_maze(
    struct cli_destination *destination, bool written);

void cli_destination_free(struct cli_destination *destination);

#endif
