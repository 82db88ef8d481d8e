#include "cli/run.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "cli/help.h"
#include "cli/parse.h"
#include "term/host.h"

/* If memory is too short even for the message, a fixed one goes out. */
static void
say(const struct cli_command *usage, const char *program, const char *label,
    const struct mz_sink *message)
{
	static const char fallback[] = "out of memory\n";
	struct mz_sink out = mz_sink_to(STDERR_FILENO, "<stderr>");

	if (usage != NULL)
		cli_put_usage(&out, usage);
	mz_putf(
	    &out, "%s%s%s", program ? program : "", program ? ": " : "", label);
	if (message->error != 0)
		mz_put(&out, fallback, sizeof fallback - 2);
	else if (isatty(STDERR_FILENO))
		mz_put_harmless(&out, mz_text_in(message));
	else
		mz_put_sink(&out, message);
	mz_putc(&out, '\n');
	mz_sink_flush(&out);
	if (out.error == ENOMEM)
		mz_sys_write(STDERR_FILENO, fallback, sizeof fallback - 1);
	mz_sink_free(&out);
}

static void say_va(const char *program, const char *label, const char *format,
    va_list args) MZ_PRINTF(3, 0);

static void
say_va(const char *program, const char *label, const char *format, va_list args)
{
	struct mz_sink message = { 0 };

	mz_put_va(&message, format, args);
	say(NULL, program, label, &message);
	mz_sink_free(&message);
}

void
cli_say(const char *program, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	say_va(program, "", format, args);
	va_end(args);
}

void
cli_hint(struct cli_run *run, const char *format, ...)
{
	va_list args;

	if (!isatty(STDERR_FILENO))
		return;
	cli_meter_clear(&run->meter);
	mz_sink_flush(run->out);
	va_start(args, format);
	say_va(run->command->name, "warning: ", format, args);
	va_end(args);
}

void
cli_put_text(struct cli_run *run, struct mz_text text)
{
	if (run->on_terminal || !mz_text_is_utf8(text))
		mz_put_harmless(run->out, text);
	else
		mz_put_text(run->out, text);
}

bool
cli_redirect(struct cli_run *run)
{
	struct cli_output file;

	if (!cli_output_open(&file, run->args.save, &run->err))
		return false;
	cli_output_close(&run->output, true, &run->err);
	run->output = file;
	run->on_terminal = isatty(file.sink.fd);
	return true;
}

struct mz_progress *
cli_writing(struct cli_run *run)
{
	if (!run->on_terminal)
		return run->progress;
	cli_meter_clear(&run->meter);
	return NULL;
}

struct mz_look
cli_look(const struct cli_args *args, int fd)
{
	const uint16_t *walls = mz_styles[args->style].walls;

	return (
	    struct mz_look){ .walls = walls && term_is_utf8() ? walls : NULL,
		.color = args->color == CLI_COLOR_ALWAYS ||
		    (args->color == CLI_COLOR_AUTO && term_wants_color(fd)) };
}

/* A file must never land on a closed standard descriptor and get its traffic.
 * Opened the wrong way round, the stand-in still fails as a closed one does. */
static void
fill_standard_descriptors(void)
{
	for (int fd = 0; fd <= STDERR_FILENO; fd++)
		if (fcntl(fd, F_GETFD) < 0 &&
		    open("/dev/null",
			fd == STDIN_FILENO ? O_WRONLY : O_RDONLY) < 0)
			return;
}

static int
finish(struct cli_run *run)
{
	struct mz_error *err = &run->err;
	bool wrote = run->out->fd == STDOUT_FILENO &&
	    run->out->flushed + run->out->len > 0;
	enum mz_status status;

	cli_meter_clear(&run->meter);
	cli_output_close(&run->output, err->status == MZ_OK, err);

	/* A full disk may not show until the descriptor is closed. */
	if (wrote && mz_sys_close(STDOUT_FILENO) != 0 && errno != EINTR)
		mz_fail_io(err, errno, "<stdout>");
	mz_error_move(err, &run->verdict);
	status = err->message.error != 0 ? MZ_NO_MEMORY : err->status;
	if (status == MZ_USAGE)
		say(run->command, run->command->name, "error: ", &err->message);
	else if (status != MZ_OK && err->cause != EPIPE)
		say(NULL, run->command->name, "", &err->message);
	mz_error_clear(err);
	cli_args_free(&run->args);
	return (int)status;
}

int
cli_main(enum cli_command_id id, int argc, char *argv[],
    void (*body)(struct cli_run *run))
{
	struct cli_run run = { .command = &cli_commands[id],
		.meter = cli_meter_for(cli_commands[id].name) };

	fill_standard_descriptors();
	signal(SIGXFSZ, SIG_IGN);
	run.progress = &run.meter.progress;
	run.out = &run.output.sink;
	run.on_terminal = isatty(STDOUT_FILENO);
	cli_output_open(&run.output, NULL, &run.err);
	if (!cli_parse(run.command, argc > 0 ? (size_t)argc - 1 : 0, argv + 1,
		&run.args, &run.err))
		return finish(&run);
	if (run.args.help)
		cli_put_help(run.out, run.command);
	else if (run.args.version)
		mz_putf(run.out, "%s " CLI_VERSION "\n", run.command->name);
	else
		body(&run);
	return finish(&run);
}
