/* Opens the output files of a run, and checks each against the inputs by device
 * and inode. */
#include "cli/destination.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "import/read.h"

/* Identifies the file at `path`, or for "-" the one open on `standard_fd`.
 * Returns false unless it is a regular file. */
static bool
identify(const char *path, int standard_fd, struct cli_file_id *id)
{
	struct stat file;
	const int result = cli_is_standard(path) ? fstat(standard_fd, &file) :
						   stat(path, &file);

	if (result != 0 || !S_ISREG(file.st_mode))
		return false;
	*id = (struct cli_file_id){ file.st_dev, file.st_ino,
		cli_is_standard(path) ? "<stdin>" : path };
	return true;
}

static int
compare_ids(const void *left, const void *right)
{
	const struct cli_file_id *a = left, *b = right;

	if (a->device != b->device)
		return a->device < b->device ? -1 : 1;
	return (a->inode > b->inode) - (a->inode < b->inode);
}

bool
cli_input_set_add(
    struct cli_input_set *set, const char *path, struct mz_error *err)
{
	struct cli_file_id id;

	if (path == NULL || !identify(path, STDIN_FILENO, &id))
		return true;
	set->sorted = false;
	return MZ_APPEND(set->items, set->count, set->cap, err, id);
}

bool
cli_input_set_add_operands(struct cli_input_set *set, struct cli_run *run)
{
	for (size_t i = 0; i < MZ_MAX(run->line.file_count, 1); i++)
		if (!cli_input_set_add(set, run->line.files[i], &run->err))
			return false;
	return true;
}

bool
cli_open_side_input(struct cli_input *input,
    struct cli_destination *destination, const char *path, const char *both)
{
	struct cli_run *run = destination->run;

	if (cli_is_standard(path) && cli_reads_standard_input(run))
		return mz_fail(&run->err, MZ_USAGE,
		    "%s cannot both come from standard input", both);
	return cli_input_set_add(&destination->inputs, path, &run->err) &&
	    cli_input_open(input, run, path);
}

const struct cli_file_id *
cli_input_set_find(struct cli_input_set *set, const char *output)
{
	struct cli_file_id wanted;

	if (set->count == 0 || !identify(output, STDOUT_FILENO, &wanted))
		return NULL;
	if (!set->sorted)
		qsort(set->items, set->count, sizeof wanted, compare_ids);
	set->sorted = true;
	return bsearch(
	    &wanted, set->items, set->count, sizeof wanted, compare_ids);
}

bool
cli_check_not_input(
    struct cli_input_set *set, const char *output, struct mz_error *err)
{
	const struct cli_file_id *input = cli_input_set_find(set, output);

	if (input == NULL)
		return true;
	return mz_fail(err, MZ_USAGE,
	    "%s%s is the input %s, and would destroy it: write to another file",
	    cli_is_standard(output) ? "standard output" : "the output ",
	    cli_is_standard(output) ? "" : output, input->name);
}

bool
cli_destination_open(struct cli_destination *destination)
{
	const char *path = destination->path;

	destination->numbered = cli_is_numbered(path);
	if (destination->numbered)
		return true;
	destination->replaced = cli_input_set_find(&destination->inputs, path);
	if (destination->replaced != NULL &&
	    !(destination->lossless && cli_output_replaces(path)))
		return cli_check_not_input(
		    &destination->inputs, path, &destination->run->err);
	return cli_redirect(destination->run, path);
}

/* Whether `input`, which may be NULL, is reading from `file`. */
static bool
comes_from(const struct cli_maze_input *input, const struct cli_file_id *file)
{
	struct cli_file_id open;

	return input != NULL && identify("-", input->file.source.fd, &open) &&
	    compare_ids(file, &open) == 0;
}

static bool
check_rewrite(const struct cli_destination *destination,
    const struct cli_maze_input *input)
{
	if (mz_read_was_lossless(&input->reader))
		return true;
	return mz_fail(&destination->run->err, MZ_USAGE,
	    "the output is the input %s, which holds more than a save would "
	    "keep: write to another file",
	    input->file.name);
}

/* A numbered file may replace an input only with that input's one maze. */
static bool
check_numbered(struct cli_destination *destination, const char *name,
    const struct cli_maze_input *input)
{
	const struct cli_file_id *file =
	    cli_input_set_find(&destination->inputs, name);

	if (file == NULL)
		return true;
	if (destination->lossless && cli_output_replaces(name) &&
	    comes_from(input, file) && mz_read_was_only_maze(&input->reader))
		return check_rewrite(destination, input);
	return cli_check_not_input(
	    &destination->inputs, name, &destination->run->err);
}

bool
cli_destination_check_single(const struct cli_destination *destination,
    const char *format, const char *extension)
{
	return destination->count == 0 || destination->numbered ||
	    mz_fail(&destination->run->err, MZ_USAGE,
		"there is more than one maze, and %s holds one: put a "
		"number in the name, as in --save maze-%%03d%s",
		format, extension);
}

bool
cli_destination_begin_maze(
    struct cli_destination *destination, const struct cli_maze_input *input)
{
	struct mz_sink *name = &destination->name;

	if (destination->replaced != NULL &&
	    comes_from(input, destination->replaced))
		return check_rewrite(destination, input);
	if (!destination->numbered)
		return true;
	name->len = 0;
	cli_put_numbered(name, destination->path, destination->count + 1);
	mz_sink_string(name);
	return mz_sink_check(name, &destination->run->err) &&
	    check_numbered(destination, name->data, input) &&
	    cli_redirect(destination->run, name->data);
}

bool
cli_destination_end_maze(struct cli_destination *destination, bool written)
{
	if (destination->numbered)
		written = cli_end_redirect(destination->run, written);
	destination->count += written;
	return written;
}

void
cli_destination_free(struct cli_destination *destination)
{
	mz_free(destination->inputs.items);
	mz_sink_free(&destination->name);
}
