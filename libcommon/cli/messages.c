/* Formats messages, warnings and errors, and writes each in one piece. */
#include "cli/messages.h"

#include <errno.h>
#include <unistd.h>

#include "base/system.h"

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

void
cli_print_labelled(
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
	cli_print_labelled(program, "", format, args);
	va_end(args);
}

void
cli_print_error(const struct cli_command *command, const struct mz_error *err)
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
