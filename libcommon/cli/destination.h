/* cli/destination.h: where the mazes of a run go: to one file, or with %d
 * in its name to a file for each. It never destroys a file that the run reads.
 */
#ifndef CLI_DESTINATION_H
#define CLI_DESTINATION_H

#include "cli/input_set.h"
#include "cli/maze_input.h"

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
