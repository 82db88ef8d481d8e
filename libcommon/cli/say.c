#include "cli/say.h"

#include <errno.h>
#include <unistd.h>

#include "base/system.h"
#include "cli/help.h"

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
		mz_put_escaped(&out, mz_text_in(message));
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
cli_say_warning(const char *program, const char *format, va_list args)
{
	say_va(program, "warning: ", format, args);
}

void
cli_say_failure(const struct cli_command *command, enum mz_status status,
    const struct mz_sink *message)
{
	if (status == MZ_USAGE)
		say(command, command->name, "error: ", message);
	else
		say(NULL, command->name, "", message);
}
