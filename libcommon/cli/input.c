/* Opens and closes input files, and reports progress while they are read. */
#include "cli/input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/system.h"
#include "cli/process.h"

/* Progress is reported only after this many bytes have been read. */
#define LARGE_INPUT (1024U * 1024)

/* Flushes pending output if the read would block, so that the next command in a
 * pipeline is not kept waiting. */
static void
before_read(const struct mz_source *source, void *context)
{
	const struct cli_input *input = context;
	struct cli_run *run = input->run;
	struct pollfd ready = { .fd = source->fd, .events = POLLIN };

	if (run->out->len > 0 && poll(&ready, 1, 0) <= 0) {
		cli_begin_output(run);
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
	input->conversion.run = cli_run_converter;
	return true;
}

void
cli_input_name_refusal(const struct cli_input *input)
{
	struct mz_error *err = &input->run->err;

	if (err->status == MZ_REFUSED && input->conversion.has_pages)
		mz_putf(&err->message, " (page %lu)", input->conversion.page);
	mz_error_name(err, MZ_REFUSED, input->name);
}

bool
cli_input_close(struct cli_input *input)
{
	if (input->source.fd != STDIN_FILENO)
		close(input->source.fd);
	mz_source_free(&input->source);
	mz_conversion_free(&input->conversion);
	cli_input_name_refusal(input);
	return input->run->err.status == MZ_OK;
}
