/* Starts and ends a run of a command, and manages its output and its messages,
 * each of which is written in one piece. */
#include "cli/run.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "base/system.h"

/* The Makefile reads the version from this line. */
#define CLI_VERSION "1.1.0"

/* Appends `message` to the prefix in `out`, then flushes and frees `out`. If
 * `help_of` is not NULL, a pointer to that command's --help follows. If memory
 * ran out while the message was built, a fixed one is written instead. */
static void
finish_message(struct mz_sink *out, const struct mz_sink *message,
    bool verbatim, const char *help_of)
{
	static const char fallback[] = "out of memory\n";

	if (message->error != 0)
		mz_puts(out, "out of memory");
	else if (verbatim)
		mz_put_sink(out, message);
	else
		mz_put_escaped(out, mz_text_in(message));
	mz_putc(out, '\n');
	if (help_of != NULL)
		mz_putf(out, "Try '%s --help'.\n", help_of);
	mz_sink_flush(out);
	if (out->error == ENOMEM)
		mz_sys_write(STDERR_FILENO, fallback, sizeof fallback - 1);
	mz_sink_free(out);
}

/* Writes a message, with a label such as "warning: " before it. */
MZ_PRINTF(3, 0)
static void
print_labelled(
    const char *program, const char *label, const char *format, va_list args)
{
	struct mz_sink out = mz_sink_to(STDERR_FILENO, "<stderr>");
	struct mz_sink message = { 0 };

	mz_put_va(&message, format, args);
	if (program != NULL)
		mz_putf(&out, "%s: %s", program, label);
	finish_message(&out, &message, false, NULL);
	mz_sink_free(&message);
}

void
cli_print_message(const char *program, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	print_labelled(program, "", format, args);
	va_end(args);
}

/* Writes a command's failure. py_maze puts its usage before a usage error, and
 * the other commands put a pointer to --help after it. To match the original,
 * py_maze escapes the message only on a terminal. */
static void
print_error(const struct cli_command *command, const struct mz_error *err)
{
	struct mz_sink out = mz_sink_to(STDERR_FILENO, "<stderr>");
	const bool is_usage = err->status == MZ_USAGE;

	if (is_usage && command->is_original)
		cli_put_usage(&out, command);
	mz_putf(&out, "%s: %s", command->name, is_usage ? "error: " : "");
	if (command->is_original && err->cause != 0)
		mz_putf(&out, "[Errno %d] ", err->cause);
	finish_message(&out, &err->message,
	    command->is_original && !isatty(STDERR_FILENO),
	    is_usage && !command->is_original ? command->name : NULL);
}

/* Opens /dev/null on any closed standard descriptor, so that no file opened
 * later gets that number. It is opened in the wrong direction, so using it
 * still fails with EBADF. */
static void
fill_standard_descriptors(void)
{
	for (int fd = 0; fd <= STDERR_FILENO; fd++)
		if (fcntl(fd, F_GETFD) < 0 &&
		    open("/dev/null",
			fd == STDIN_FILENO ? O_WRONLY : O_RDONLY) < 0)
			return;
}

struct mz_progress *
cli_begin_output(struct cli_run *run)
{
	if (!run->on_terminal)
		return run->progress;
	cli_progress_line_clear(&run->progress_line);
	return NULL;
}

void
cli_warn(struct cli_run *run, const char *format, ...)
{
	va_list args;

	cli_progress_line_clear(&run->progress_line);
	va_start(args, format);
	print_labelled(run->command->name, "warning: ", format, args);
	va_end(args);
}

void
cli_warn_if_given(struct cli_run *run, const char *name, const char *where)
{
	foreach_slot (slot, run->command)
		if (run->line.is_given[slot - run->command->slots] &&
		    strcmp(slot->option->name, name) == 0)
			cli_warn(run, "%s has no effect %s", name, where);
}

void
cli_hint(struct cli_run *run, const char *format, ...)
{
	va_list args;

	if (!isatty(STDERR_FILENO))
		return;
	cli_progress_line_clear(&run->progress_line);
	mz_sink_flush(run->out);
	va_start(args, format);
	print_labelled(run->command->name, "warning: ", format, args);
	va_end(args);
}

bool
cli_redirect(struct cli_run *run, const char *path)
{
	struct cli_output file;

	if (!cli_output_open(&file, path, &run->err))
		return false;
	cli_output_close(&run->output, true, &run->err);
	run->output = file;
	run->on_terminal = isatty(file.sink.fd);
	return true;
}

bool
cli_end_redirect(struct cli_run *run, bool keep)
{
	const bool kept = cli_output_close(&run->output, keep, &run->err);

	cli_output_open(&run->output, NULL, &run->err);
	run->on_terminal = isatty(STDOUT_FILENO);
	return kept;
}

/* The output is flushed first, so that the message appears in order with it. */
void
cli_skip_bad_input(struct cli_run *run)
{
	cli_progress_line_clear(&run->progress_line);
	mz_sink_flush(run->out);
	print_error(run->command, &run->err);
	if (run->bad_input == MZ_OK)
		run->bad_input = run->err.status;
	mz_error_clear(&run->err);
}

bool
cli_begin(struct cli_run *run, const struct cli_command *command, int argc,
    char *argv[], void *args)
{
	const size_t count = argc > 0 ? (size_t)argc - 1 : 0;

	fill_standard_descriptors();
	signal(SIGXFSZ, SIG_IGN);
	*run = (struct cli_run){ .command = command,
		.args = args,
		.progress_line = cli_progress_line_for(command->name),
		.progress = &run->progress_line.progress,
		.out = &run->output.sink,
		.on_terminal = isatty(STDOUT_FILENO) };
	cli_output_open(&run->output, NULL, &run->err);
	if (!cli_parse(command, count, argv + 1, &run->line, args, &run->err))
		return false;
	if (run->line.request == CLI_SHOW_HELP)
		cli_put_help(run->out, command);
	else if (run->line.request == CLI_SHOW_VERSION)
		mz_putf(run->out, "%s " CLI_VERSION "\n", command->name);
	return run->line.request == CLI_RUN;
}

/* Decides whether to keep the output file. After a bad input, a new file gets
 * the mazes that could be read, but neither a partial result nor an empty one
 * replaces an existing file. */
static bool
should_keep_output(struct cli_run *run)
{
	const struct mz_sink *out = run->out;
	const bool is_whole = run->bad_input == MZ_OK;

	if (run->err.status != MZ_OK || !(is_whole || run->good_input))
		return false;
	if (!run->output.existed ||
	    (is_whole && (out->flushed + out->len > 0 || out->error != 0)))
		return true;
	cli_warn(run,
	    is_whole ?
		"there is nothing to write, so %s is left as it was" :
		"%s is left as it was, since not every file could be read",
	    out->name);
	return false;
}

/* The exit status comes from run->err, else run->bad_input, else
 * run->deferred_error. */
int
cli_finish(struct cli_run *run)
{
	struct mz_error *err = &run->err;
	const bool wrote = run->out->fd == STDOUT_FILENO &&
	    run->out->flushed + run->out->len > 0;
	enum mz_status status;

	cli_progress_line_clear(&run->progress_line);
	cli_output_close(&run->output, should_keep_output(run), err);

	/* A full disk may not show until the descriptor is closed. */
	if (wrote && mz_sys_close(STDOUT_FILENO) != 0 && errno != EINTR)
		mz_fail_io(err, errno, "<stdout>");
	status = err->status != MZ_OK ? err->status : run->bad_input;
	mz_error_move(err, &run->deferred_error);
	if (status == MZ_OK)
		status = err->status;
	if (err->message.error != 0)
		status = MZ_NO_MEMORY;
	if (err->status != MZ_OK && err->cause != EPIPE)
		print_error(run->command, err);
	mz_error_clear(err);
	cli_parse_free(run->command, &run->line, run->args);
	return (int)status;
}
