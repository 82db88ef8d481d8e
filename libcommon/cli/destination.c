#include "cli/destination.h"

#include "cli/numbering.h"
#include "import/read.h"

/* A file that is written in place, and not replaced, would be read as it grew.
 */
static bool
may_replace_input(const struct cli_destination *destination, const char *path)
{
	return destination->lossless && cli_output_replaces(path);
}

bool
cli_destination_open(struct cli_destination *destination)
{
	struct cli_run *run = destination->run;
	const char *path = destination->path;

	destination->numbered = cli_is_numbered(path);
	if (destination->numbered)
		return true;
	destination->replaced = cli_input_set_find(&destination->inputs, path);
	if (destination->replaced != NULL &&
	    !may_replace_input(destination, path))
		return cli_check_not_input(
		    &destination->inputs, path, &run->err);
	return cli_redirect(run, path);
}

static bool
comes_from(
    const struct cli_maze_input *input, const struct cli_known_input *file)
{
	return input != NULL &&
	    cli_input_is_open_on(file, input->file.source.fd);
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
	const struct cli_known_input *file =
	    cli_input_set_find(&destination->inputs, name);

	if (file == NULL)
		return true;
	if (may_replace_input(destination, name) && comes_from(input, file) &&
	    mz_read_was_only_maze(&input->reader))
		return check_rewrite(destination, input);
	return cli_check_not_input(
	    &destination->inputs, name, &destination->run->err);
}

bool
cli_destination_begin_maze(
    struct cli_destination *destination, const struct cli_maze_input *input)
{
	struct cli_run *run = destination->run;
	struct mz_sink *name = &destination->name;

	if (destination->replaced != NULL &&
	    comes_from(input, destination->replaced))
		return check_rewrite(destination, input);
	if (!destination->numbered)
		return true;
	name->len = 0;
	cli_put_numbered(name, destination->path, destination->count + 1);
	mz_sink_string(name);
	if (!mz_sink_check(name, &run->err))
		return false;
	if (!check_numbered(destination, name->data, input))
		return false;
	return cli_redirect(run, name->data);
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
