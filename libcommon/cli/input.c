#include "cli/input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/system.h"

/* A file that a command reads. */

/* Smaller inputs are read too fast to be worth a word of progress. */
#define LARGE_INPUT (1024U * 1024)

static void
before_read(const struct mz_source *source, void *context)
{
	const struct cli_input *input = context;
	struct cli_run *run = input->run;
	struct pollfd ready = { .fd = source->fd, .events = POLLIN };

	if (run->out->len > 0 && poll(&ready, 1, 0) <= 0) {
		cli_writing(run);
		mz_sink_flush(run->out);
		mz_sink_check(run->out, &run->err);
	}
	if (source->arrived > LARGE_INPUT &&
	    !(run->on_terminal && run->out->len > 0))
		mz_report(
		    run->progress, "reading", source->arrived, input->size);
}

bool
cli_input_open(struct cli_input *input, struct cli_run *run, const char *path)
{
	bool standard = cli_is_standard(path);
	int fd =
	    standard ? STDIN_FILENO : mz_sys_open(path, O_RDONLY | O_NOCTTY, 0);
	struct stat file;

	if (fd < 0)
		return mz_fail_io(&run->err, errno, path);
	*input = (struct cli_input){
		.run = run, .path = path, .name = standard ? "<stdin>" : path
	};
	if (fstat(fd, &file) == 0 && S_ISREG(file.st_mode))
		input->size = (uint64_t)file.st_size;
	mz_source_file(&input->source, fd, input->name, &run->err);
	input->source.before_read = before_read;
	input->source.context = input;
	return true;
}

bool
cli_input_close(struct cli_input *input)
{
	if (input->source.fd != STDIN_FILENO)
		close(input->source.fd);
	mz_source_free(&input->source);
	mz_error_name(&input->run->err, MZ_REFUSED, input->name);
	return input->run->err.status == MZ_OK;
}

/* The files that a run reads, known by their identity. */

/* Finds out about a regular file, or for "-" about a descriptor that is one. */
static bool
identify(const char *path, int standard_fd, struct cli_known_input *known)
{
	struct stat file;
	const int result = cli_is_standard(path) ? fstat(standard_fd, &file) :
						   stat(path, &file);

	if (result != 0 || !S_ISREG(file.st_mode))
		return false;
	*known = (struct cli_known_input){ file.st_dev, file.st_ino,
		cli_is_standard(path) ? "<stdin>" : path };
	return true;
}

static int
by_identity(const void *left, const void *right)
{
	const struct cli_known_input *a = left, *b = right;

	if (a->device != b->device)
		return a->device < b->device ? -1 : 1;
	return (a->inode > b->inode) - (a->inode < b->inode);
}

bool
cli_input_set_add(
    struct cli_input_set *set, const char *path, struct mz_error *err)
{
	struct cli_known_input known, *items;

	if (path == NULL || !identify(path, STDIN_FILENO, &known))
		return true;
	items = mz_grow(
	    set->items, &set->cap, (uint64_t)set->count + 1, sizeof known, err);
	if (items == NULL)
		return false;
	set->items = items;
	items[set->count++] = known;
	set->sorted = false;
	return true;
}

bool
cli_input_set_add_operands(struct cli_input_set *set, struct cli_run *run)
{
	if (run->line.file_count == 0)
		return cli_input_set_add(set, "-", &run->err);
	for (size_t i = 0; i < run->line.file_count; i++)
		if (!cli_input_set_add(set, run->line.files[i], &run->err))
			return false;
	return true;
}

const struct cli_known_input *
cli_input_set_find(struct cli_input_set *set, const char *output)
{
	struct cli_known_input wanted;

	if (set->count == 0 || !identify(output, STDOUT_FILENO, &wanted))
		return NULL;
	if (!set->sorted)
		qsort(set->items, set->count, sizeof wanted, by_identity);
	set->sorted = true;
	return bsearch(
	    &wanted, set->items, set->count, sizeof wanted, by_identity);
}

bool
cli_input_is_open_on(const struct cli_known_input *input, int fd)
{
	struct cli_known_input open;

	return identify("-", fd, &open) && by_identity(input, &open) == 0;
}

bool
cli_check_not_input(
    struct cli_input_set *set, const char *output, struct mz_error *err)
{
	const struct cli_known_input *input = cli_input_set_find(set, output);

	if (input == NULL)
		return true;
	if (cli_is_standard(output))
		return mz_fail(err, MZ_USAGE,
		    "standard output is the input %s, and would destroy it: "
		    "write to another file",
		    input->name);
	return mz_fail(err, MZ_USAGE,
	    "the output %s is the input %s, and would destroy it: write to "
	    "another file",
	    output, input->name);
}
