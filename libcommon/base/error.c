#include "base/error.h"

#include <errno.h>
#include <string.h>

#include "base/text.h"

void
mz_error_set(
    struct mz_error *err, enum mz_status status, const char *format, ...)
{
	va_list args;

	if (err->status != MZ_OK)
		return;
	err->status = status;
	va_start(args, format);
	mz_put_va(&err->message, format, args);
	va_end(args);
}

void
mz_error_set_io(struct mz_error *err, int cause, const char *path)
{
	if (cause == ENOMEM)
		mz_no_memory(err);
	if (err->status != MZ_OK)
		return;
	mz_fail(err, MZ_IO, "%s: ", strerror(cause));
	mz_put_quoted(&err->message, mz_text_of(path));
	err->cause = cause;
}

void
mz_error_name(struct mz_error *err, enum mz_status status, const char *name)
{
	struct mz_sink named = { .error = err->message.error };

	if (err->status != status)
		return;
	mz_putf(&named, "%s: ", name);
	mz_put(&named, err->message.data, err->message.len);
	mz_sink_free(&err->message);
	err->message = named;
}

void
mz_error_move(struct mz_error *to, struct mz_error *from)
{
	if (to->status == MZ_OK) {
		*to = *from;
		*from = (struct mz_error){ 0 };
	}
	mz_error_clear(from);
}

void
mz_error_clear(struct mz_error *err)
{
	mz_sink_free(&err->message);
	*err = (struct mz_error){ 0 };
}

bool
mz_sink_check(const struct mz_sink *sink, struct mz_error *err)
{
	if (sink->error == 0)
		return true;
	return mz_fail_io(err, sink->error, sink->name ? sink->name : "");
}
