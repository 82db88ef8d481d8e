/* base/sink.h: buffered output, to a descriptor or to memory.
 * A zeroed sink is a growing string. The first failure sticks and later
 * writes do nothing, so callers check once, with mz_sink_check(). */
#ifndef MZ_BASE_SINK_H
#define MZ_BASE_SINK_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/compiler.h"

struct mz_sink {
	char *data;
	size_t len, cap;
	const char *name; /* of the file; NULL for a sink in memory */
	int fd;
	int error;	  /* errno of the first failure */
	uint64_t flushed; /* bytes that have left the buffer */
};

static inline struct mz_sink
mz_sink_to(int fd, const char *name)
{
	return (struct mz_sink){ .name = name, .fd = fd };
}

/* Does what mz_sink_room() does, even if the buffer must be flushed or grown.
 */
char *mz_sink_make_room(struct mz_sink *sink, size_t size);

/* Returns space for `size` bytes, or NULL. Add what you use to sink->len. */
static inline char *
mz_sink_room(struct mz_sink *sink, size_t size)
{
	if (sink->cap - sink->len > size && sink->error == 0)
		return sink->data + sink->len;
	return mz_sink_make_room(sink, size);
}

void mz_put(struct mz_sink *sink, const void *data, size_t size);
void mz_puts(struct mz_sink *sink, const char *string);
void mz_put_repeat(struct mz_sink *sink, char byte, size_t count);
void mz_putf(struct mz_sink *sink, const char *format, ...) MZ_PRINTF(2, 3);
void mz_put_va(struct mz_sink *sink, const char *format, va_list args)
    MZ_PRINTF(2, 0);

static inline void
mz_putc(struct mz_sink *sink, char byte)
{
	if (sink->len < sink->cap || mz_sink_room(sink, 1) != NULL)
		sink->data[sink->len++] = byte;
}

/* Makes a sink fail if another, which was used to build its contents, has. */
static inline void
mz_sink_inherit_error(struct mz_sink *sink, const struct mz_sink *from)
{
	if (sink->error == 0)
		sink->error = from->error;
}

/* Appends a sink in memory, and inherits its failure. */
void mz_put_sink(struct mz_sink *sink, const struct mz_sink *part);

/* Returns a C string that lasts until the next write, or "" after a failure. */
const char *mz_sink_string(struct mz_sink *sink);

void mz_sink_flush(struct mz_sink *sink);

/* Drops the buffer without flushing. The descriptor is the caller's. */
void mz_sink_free(struct mz_sink *sink);

#endif
