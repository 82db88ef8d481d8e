/* cli/input.h: a file that a command reads. */
#ifndef MZ_CLI_INPUT_H
#define MZ_CLI_INPUT_H

#include <sys/stat.h>

#include "base/source.h"
#include "cli/run.h"

struct cli_input {
	struct cli_run *run;
	const char *path; /* as it was given */
	const char *name; /* for messages */
	uint64_t size;	  /* of a regular file, else 0 */
	struct mz_source source;
};

/* "-" is standard input. The run's output is flushed whenever a read would
 * wait. Close the input only if this succeeds. */
bool cli_input_open(
    struct cli_input *input, struct cli_run *run, const char *path);

/* Puts the file's name before any refusal, and returns whether all went well.
 */
bool cli_input_close(struct cli_input *input);

/* The files that a run reads, known by their identity. */

struct cli_known_input {
	dev_t device;
	ino_t inode;
	const char *name;
};

/* Starts out zeroed. Release `items` with mz_free(). */
struct cli_input_set {
	struct cli_known_input *items;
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
const struct cli_known_input *cli_input_set_find(
    struct cli_input_set *set, const char *output);

/* Whether the descriptor is open on that input. */
bool cli_input_is_open_on(const struct cli_known_input *input, int fd);

/* Refuses an output that would write to any of the inputs. */
bool cli_check_not_input(
    struct cli_input_set *set, const char *output, struct mz_error *err);

#endif
