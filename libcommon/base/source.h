/* base/source.h: buffered input, from a descriptor or from memory.
 *
 * A source starts out keeping all that it reads, so that even a pipe can be
 * rewound for another reader; mz_source_forget() ends that. A failure to read
 * goes to the error given at the start, and then looks like the end of input.
 */
#ifndef MZ_BASE_SOURCE_H
#define MZ_BASE_SOURCE_H

#include "base/bounds.h"
#include "base/error.h"
#include "base/text.h"

enum mz_encoding { MZ_BYTES, MZ_UTF16_LITTLE, MZ_UTF16_BIG };

struct mz_source {
	struct mz_sink held; /* read, and not yet dropped */
	size_t pos;	     /* of the next byte in `held` */
	uint64_t line;	     /* line ends passed */
	uint64_t arrived;    /* bytes read in all */
	uint64_t allowance;  /* more bytes than this are refused */
	bool keep, ended;
	bool is_endless; /* it went past its allowance */
	int fd;
	struct mz_text memory; /* what is left to read, if fd is negative */
	const char *name;
	bool has_byte_order_mark;
	enum mz_encoding encoding;
	struct mz_sink undecoded;
	struct mz_error *err;

	/* If this is set, it is called before each read from the descriptor. */
	void (*before_read)(const struct mz_source *source, void *context);
	void *context;
};

enum mz_line { MZ_LINE, MZ_LINE_NONE, MZ_LINE_TOO_LONG };

void mz_source_file(
    struct mz_source *source, int fd, const char *name, struct mz_error *err);
void mz_source_memory(
    struct mz_source *source, struct mz_text bytes, struct mz_error *err);
void mz_source_free(struct mz_source *source);

/* Call this first. It drops a byte-order mark, and turns UTF-16 into UTF-8. */
void mz_source_decode(struct mz_source *source);

/* Returns the bytes ahead: at least `want`, unless the input ends sooner. Like
 * a line, they are valid until the next call on the source. */
struct mz_text mz_source_ahead(struct mz_source *source, size_t want);

/* Returns the next byte without taking it, or -1 at the end. */
static inline int
mz_source_peek(struct mz_source *source)
{
	if (source->pos == source->held.len &&
	    mz_source_ahead(source, 1).len == 0)
		return -1;
	return (unsigned char)source->held.data[source->pos];
}

static inline int
mz_source_byte(struct mz_source *source)
{
	int byte = mz_source_peek(source);

	source->pos += byte >= 0;
	return byte;
}

/* Takes the bytes if they come next. It stops reading at the first mismatch. */
bool mz_source_take(struct mz_source *source, const char *bytes);

/* Takes a line, without its ending, which may be any that Python knows.
 * A line of over `limit` bytes is left untaken, and *line is its start. */
enum mz_line mz_source_line(
    struct mz_source *source, size_t limit, struct mz_text *line);

/* Copies the next line to `line`. Here only a newline ends a line. One of over
 * `limit` bytes is skipped whole, and leaves `line` empty. */
enum mz_line mz_source_record(
    struct mz_source *source, size_t limit, struct mz_sink *line);

/* Puts back the line just taken. */
void mz_source_unread(struct mz_source *source, struct mz_text line);

/* Input that goes on for MZ_MAX_IDLE_BYTES without a call of this is refused. A
 * reader calls it whenever its result grows, so that only endless input is. */
static inline void
mz_source_renew(struct mz_source *source)
{
	source->allowance = source->arrived + MZ_MAX_IDLE_BYTES;
}

/* Goes back to the first byte, which is impossible after mz_source_forget(). */
void mz_source_rewind(struct mz_source *source);
void mz_source_forget(struct mz_source *source);

#endif
