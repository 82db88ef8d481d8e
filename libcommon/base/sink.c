#include "base/sink.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>

#include "base/system.h"

/* This is what a pipe holds, so that one write seldom has to wait twice. */
#define FILE_BUFFER ((size_t)64 * 1024)

void
mz_sink_flush(struct mz_sink *sink)
{
	size_t done = 0;

	if (sink->name == NULL)
		return;
	while (done < sink->len && sink->error == 0) {
		struct pollfd ready = { .fd = sink->fd, .events = POLLOUT };
		ssize_t wrote =
		    mz_sys_write(sink->fd, sink->data + done, sink->len - done);

		if (wrote > 0)
			done += (size_t)wrote;
		else if (wrote == 0)
			sink->error = ENOSPC;
		else if (errno == EAGAIN)
			poll(&ready, 1, -1);
		else if (errno != EINTR)
			sink->error = errno;
	}
	sink->flushed += done;
	sink->len = 0;
}

char *
mz_sink_make_room(struct mz_sink *sink, size_t size)
{
	if (sink->cap - sink->len < size)
		mz_sink_flush(sink);
	if (sink->error != 0)
		return NULL;
	if (sink->data == NULL || sink->cap - sink->len < size) {
		size_t least = sink->name ? FILE_BUFFER : 2 * sink->cap + 64;
		size_t cap = MZ_MAX(least, sink->len + size);
		char *data = NULL;

		if (size <= PTRDIFF_MAX / 2 && cap <= PTRDIFF_MAX / 2)
			data = mz_sys_realloc(sink->data, cap);
		if (data == NULL) {
			sink->error = ENOMEM;
			return NULL;
		}
		sink->data = data;
		sink->cap = cap;
	}
	return sink->data + sink->len;
}

void
mz_put(struct mz_sink *sink, const void *data, size_t size)
{
	char *room = size > 0 ? mz_sink_room(sink, size) : NULL;

	if (room != NULL) {
		memcpy(room, data, size);
		sink->len += size;
	}
}

void
mz_puts(struct mz_sink *sink, const char *string)
{
	mz_put(sink, string, strlen(string));
}

void
mz_put_repeat(struct mz_sink *sink, char byte, size_t count)
{
	char *room = mz_sink_room(sink, count);

	if (room != NULL) {
		memset(room, byte, count);
		sink->len += count;
	}
}

void
mz_put_va(struct mz_sink *sink, const char *format, va_list args)
{
	size_t size = 128;
	char *room;

	while ((room = mz_sink_room(sink, size)) != NULL) {
		va_list copy;
		int len;

		va_copy(copy, args);
		len = vsnprintf(room, size, format, copy);
		va_end(copy);
		if (len < 0) {
			sink->error = ENOMEM;
		} else if ((size_t)len < size) {
			sink->len += (size_t)len;
			return;
		}
		size = (size_t)len + 1;
	}
}

void
mz_putf(struct mz_sink *sink, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	mz_put_va(sink, format, args);
	va_end(args);
}

void
mz_put_sink(struct mz_sink *sink, const struct mz_sink *part)
{
	mz_sink_inherit_error(sink, part);
	mz_put(sink, part->data, part->len);
}

const char *
mz_sink_string(struct mz_sink *sink)
{
	char *end = mz_sink_room(sink, 1);

	if (end == NULL)
		return "";
	*end = '\0';
	return sink->data;
}

void
mz_sink_free(struct mz_sink *sink)
{
	mz_free(sink->data);
	*sink = (struct mz_sink){ 0 };
}
