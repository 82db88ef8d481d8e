#include "cli/input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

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
	if (source->arrived > 1024 * 1024 &&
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
	*input = (struct cli_input){ .run = run,
		.name = standard ? "<stdin>" : path,
		.reader = {
		    .source = &input->source, .options = &run->args.read } };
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

void
cli_input_fail(const struct cli_input *input, struct mz_error *err,
    enum mz_status status, const char *message)
{
	mz_fail(err, status, "%s: %s (maze %llu)", input->name, message,
	    (unsigned long long)input->reader.number);
}

static bool
read_next(struct cli_input *input, struct mz_maze *maze)
{
	if (!mz_read(&input->reader, maze))
		return false;
	maze->has_stats = input->reader.had_stats;
	return mz_move_ends(maze, &input->run->args.ends, &input->run->err);
}

static bool
each_in_file(struct cli_run *run, const char *path,
    bool (*each)(struct cli_input *, struct mz_maze *, void *), void *context)
{
	struct cli_input input;
	const struct mz_reader *reader = &input.reader;

	if (!cli_input_open(&input, run, path))
		return false;
	for (bool more = true; more;) {
		struct mz_maze maze = { 0 };

		more = read_next(&input, &maze);
		if (more && reader->warning != NULL) {
			cli_meter_clear(&run->meter);
			cli_say(run->command->name,
			    "warning: %s: %s (maze %llu)", input.name,
			    reader->warning,
			    (unsigned long long)reader->number);
		}
		more = more && each(&input, &maze, context) &&
		    mz_sink_check(run->out, &run->err);
		mz_maze_free(&maze);
	}
	if (run->err.status == MZ_REFUSED && reader->line > 0)
		mz_putf(&run->err.message, " (maze %llu, line %llu)",
		    (unsigned long long)reader->number,
		    (unsigned long long)reader->line);
	return cli_input_close(&input);
}

bool
cli_expect_input(struct cli_run *run)
{
	const struct cli_args *args = &run->args;
	bool standard = args->file_count == 0;

	for (size_t i = 0; i < args->file_count; i++)
		standard |= cli_is_standard(args->files[i]);
	if (standard && isatty(STDIN_FILENO))
		return mz_fail(&run->err, MZ_USAGE,
		    "no maze to read: name a file, or try 'maze-gen | %s'",
		    run->command->name);
	return true;
}

bool
cli_each_maze(struct cli_run *run,
    bool (*each)(struct cli_input *input, struct mz_maze *maze, void *context),
    void *context)
{
	const struct cli_args *args = &run->args;

	if (!cli_expect_input(run))
		return false;
	if (args->file_count == 0)
		return each_in_file(run, "-", each, context);
	for (size_t i = 0; i < args->file_count; i++)
		if (!each_in_file(run, args->files[i], each, context))
			return false;
	return true;
}

bool
cli_load(struct cli_run *run, const char *path, bool needs_ends,
    struct mz_maze *maze)
{
	struct cli_input input;

	if (!cli_input_open(&input, run, path))
		return false;
	if (read_next(&input, maze) && input.reader.warning != NULL)
		cli_hint(run, "%s: %s", input.name, input.reader.warning);
	if (needs_ends)
		mz_maze_need_ends(maze, &run->err);
	return cli_input_close(&input);
}
