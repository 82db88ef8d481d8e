#include "cli/say.h"

#include <errno.h>
#include <unistd.h>

#include "base/system.h"
#include "cli/help.h"

/* Writes the message after what `out` holds, and then any pointer to a
 * command's help. If memory is too short even for the message, a fixed one goes
 * out. A message may quote a user's text, and a log may be shown later, so its
 * control characters are spelled out unless it must be `verbatim`. */
static void
say(struct mz_sink *out, const struct mz_sink *message, bool verbatim,
    const char *help_of)
{
	static const char fallback[] = "out of memory\n";

	if (message->error != 0)
		mz_put(out, fallback, sizeof fallback - 2);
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

static void say_va(const char *program, const char *label, const char *format,
    va_list args) MZ_PRINTF(3, 0);

static void
say_va(const char *program, const char *label, const char *format, va_list args)
{
	struct mz_sink out = mz_sink_to(STDERR_FILENO, "<stderr>");
	struct mz_sink message = { 0 };

	mz_put_va(&message, format, args);
	if (program != NULL)
		mz_putf(&out, "%s: %s", program, label);
	say(&out, &message, false, NULL);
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
cli_say_warning(const char *program, const char *format, va_list args)
{
	say_va(program, "warning: ", format, args);
}

void
cli_say_failure(const struct cli_command *command, const struct mz_error *err)
{
	struct mz_sink out = mz_sink_to(STDERR_FILENO, "<stderr>");
	const bool is_usage = err->status == MZ_USAGE;

	if (is_usage && command->is_original)
		cli_put_usage(&out, command);
	mz_putf(&out, "%s: %s", command->name, is_usage ? "error: " : "");
	if (command->is_original && err->cause != 0)
		mz_putf(&out, "[Errno %d] ", err->cause);
	say(&out, &err->message, command->is_original && !isatty(STDERR_FILENO),
	    is_usage && !command->is_original ? command->name : NULL);
}
