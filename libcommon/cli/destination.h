/* cli/destination.h: where the mazes of a run go: to one file, or with %d in
 * its name to a file for each. The files that the run reads are collected in a
 * set, so that no output destroys one. */
#ifndef MZ_CLI_DESTINATION_H
#define MZ_CLI_DESTINATION_H

#include <sys/types.h>

#include "cli/file_name.h"
#include "cli/input.h"

struct cli_file_id {
	dev_t device;
	ino_t inode;
	const char *name;
};

/* Starts out zeroed. Release `items` with mz_free(). */
struct cli_input_set {
	struct cli_file_id *items;
	size_t count, cap;
	bool sorted;
};

/* "-" is standard input, and NULL is no file. Only a regular file is added,
 * since only that can be destroyed. The path must outlive the set. */
bool cli_input_set_add(
    struct cli_input_set *set, const char *path, struct mz_error *err);

/* Adds the run's operands, or standard input if it has none. */
bool cli_input_set_add_operands(struct cli_input_set *set, struct cli_run *run);

/* Returns the input that an output would write to, or NULL. For the output,
 * NULL and "-" are standard output. */
const struct cli_file_id *cli_input_set_find(
    struct cli_input_set *set, const char *output);

/* Refuses an output that would write to any of the inputs. */
bool cli_check_not_input(
    struct cli_input_set *set, const char *output, struct mz_error *err);

/* Set `run`, `path` and `lossless`, and zero the rest. Add the files that the
 * run reads to `inputs`. */
struct cli_destination {
	struct cli_run *run;
	const char *path; /* NULL or "-" for standard output */
	/* Whether each maze is written with all that it carries. Only then may
	 * an input be replaced, and only through a temporary file: if it were
	 * written in place, it would be read as it grew. */
	bool lossless;

	struct cli_input_set inputs;
	bool numbered;
	uint64_t count;			    /* of the mazes written */
	const struct cli_file_id *replaced; /* the input that `path` names */
	struct mz_sink name; /* of the numbered file that is open */
};

/* Opens a file that is read beside the mazes, and adds it to the inputs. `both`
 * names the two, for the refusal if each would be standard input. */
bool cli_open_side_input(struct cli_input *input,
    struct cli_destination *destination, const char *path, const char *both);

/* Sends run->out to the one file, unless the name is numbered. */
bool cli_destination_open(struct cli_destination *destination);

/* For a format that holds one maze: refuses a second maze, unless the name is
 * numbered. `format` and `extension` are for the message. */
bool cli_destination_check_single(const struct cli_destination *destination,
    const char *format, const char *extension);

/* Call these before and after writing each maze to run->out. `input` is where
 * the maze came from, or NULL. `written` says whether the writing succeeded,
 * and the second returns whether the maze was kept. */
bool cli_destination_begin_maze(
    struct cli_destination *destination, const struct cli_maze_input *input);
bool cli_destination_end_maze(
    struct cli_destination *destination, bool written);

void cli_destination_free(struct cli_destination *destination);

#endif
