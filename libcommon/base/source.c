#include "base/source.h"

#include <errno.h>
#include <poll.h>

#include "base/bits.h"
#include "base/system.h"

/* A chunk is small enough to be parsed while it is still in the cache. */
#define CHUNK ((size_t)64 * 1024)
#define SCAN_BLOCK 256U

void
mz_source_file(
    struct mz_source *source, int fd, const char *name, struct mz_error *err)
{
	*source = (struct mz_source){ .allowance = MZ_MAX_IDLE_BYTES,
		.keep = true,
		.fd = fd,
		.name = name,
		.err = err };
}

void
mz_source_memory(
    struct mz_source *source, struct mz_text bytes, struct mz_error *err)
{
	mz_source_file(source, -1, "", err);
	source->memory = bytes;
}

void
mz_source_free(struct mz_source *source)
{
	mz_sink_free(&source->held);
	mz_sink_free(&source->undecoded);
}

static size_t
read_chunk(struct mz_source *source, char *room)
{
	if (source->fd < 0) {
		size_t size = MZ_MIN(source->memory.len, CHUNK);

		memcpy(room, source->memory.at, size);
		mz_text_skip(&source->memory, size);
		return size;
	}
	if (source->before_read != NULL)
		source->before_read(source, source->context);
	while (source->err->status == MZ_OK) {
		struct pollfd ready = { .fd = source->fd, .events = POLLIN };
		ssize_t got = mz_sys_read(source->fd, room, CHUNK);

		if (got >= 0)
			return (size_t)got;
		if (errno == EAGAIN)
			poll(&ready, 1, -1);
		else if (errno != EINTR)
			mz_fail_io(source->err, errno, source->name);
	}
	return 0;
}

static uint32_t
utf16_unit(const struct mz_source *source, size_t at)
{
	const uint8_t *b = (const uint8_t *)source->undecoded.data + at;
	bool big = source->encoding == MZ_UTF16_BIG;

	return (uint32_t)b[!big] << 8 | b[big];
}

static void
drop_front(struct mz_sink *bytes, size_t count)
{
	if (count > 0) {
		bytes->len -= count;
		memmove(bytes->data, bytes->data + count, bytes->len);
	}
}

/* Decodes the whole characters of `undecoded` into `held`. Half of one at the
 * end of the input becomes a byte that is not UTF-8, which readers refuse. */
static void
decode_utf16(struct mz_source *source)
{
	size_t at = 0, len = source->undecoded.len;

	for (; len - at >= 2; at += 2) {
		uint32_t code = utf16_unit(source, at);

		if (mz_is_high_surrogate(code) && len - at < 4)
			break;
		if (mz_is_high_surrogate(code) &&
		    mz_is_low_surrogate(utf16_unit(source, at + 2))) {
			at += 2;
			code = mz_join_surrogates(code, utf16_unit(source, at));
		}
		mz_put_char(&source->held, code);
	}
	drop_front(&source->undecoded, at);
	if (source->ended && at < len)
		mz_put_char(&source->held, MZ_BAD_BYTE + 0xFF);
}

static void
refill(struct mz_source *source)
{
	bool plain = source->encoding == MZ_BYTES;
	struct mz_sink *target = plain ? &source->held : &source->undecoded;
	char *room;
	size_t got;

	if (!source->keep) {
		drop_front(&source->held, source->pos);
		source->pos = 0;
	}
	if (source->arrived > source->allowance) {
		mz_refuse(source->err,
		    "the input goes on past " MZ_IDLE_LIMIT
		    " without adding anything");
		source->ended = source->is_endless = true;
		return;
	}
	room = mz_sink_room(target, CHUNK);
	got = room != NULL ? read_chunk(source, room) : 0;
	target->len += got;
	source->arrived += got;
	source->ended = got == 0;
	if (!plain)
		decode_utf16(source);
	if (!mz_sink_check(target, source->err) ||
	    !mz_sink_check(&source->held, source->err))
		source->ended = true;
}

struct mz_text
mz_source_ahead(struct mz_source *source, size_t want)
{
	struct mz_text ahead;

	while (source->held.len - source->pos < want && !source->ended)
		refill(source);
	ahead = mz_text_in(&source->held);
	mz_text_skip(&ahead, source->pos);
	return ahead;
}

bool
mz_source_take(struct mz_source *source, const char *bytes)
{
	size_t len = 0;

	for (; bytes[len] != '\0'; len++) {
		struct mz_text ahead = mz_source_ahead(source, len + 1);

		if (ahead.len <= len || ahead.at[len] != bytes[len])
			return false;
	}
	source->pos += len;
	return true;
}

void
mz_source_decode(struct mz_source *source)
{
	if (mz_source_take(source, "\xFF\xFE"))
		source->encoding = MZ_UTF16_LITTLE;
	else if (mz_source_take(source, "\xFE\xFF"))
		source->encoding = MZ_UTF16_BIG;
	else if (!mz_source_take(source, MZ_BYTE_ORDER_MARK))
		return;
	source->has_byte_order_mark = true;
	drop_front(&source->held, source->pos);
	source->pos = 0;
	if (source->encoding != MZ_BYTES) {
		source->undecoded = source->held;
		source->held = (struct mz_sink){ 0 };
		decode_utf16(source);
		mz_sink_check(&source->held, source->err);
	}
}

/* Subtracting a space sets the top bit of a byte that is below a space, and a
 * byte that is not ASCII has it set already. The loop has a fixed length and no
 * early exit, so that compilers vectorise it. */
static bool
block_is_printable(const char *at)
{
	uint8_t top_bits = 0;

	for (size_t i = 0; i < SCAN_BLOCK; i++)
		top_bits |= (uint8_t)((uint8_t)(at[i] - ' ') | (uint8_t)at[i]);
	return top_bits < 0x80;
}

static bool
word_is_printable(uint64_t word)
{
	word |= word - MZ_EACH_BYTE * ' ';
	return (word & MZ_EACH_BYTE * 0x80) == 0;
}

/* Returns the index of the first byte from `at` on that is not printable ASCII,
 * or the text's length if there is none. */
static size_t
skip_printable(struct mz_text text, size_t at)
{
	while (text.len - at >= SCAN_BLOCK && block_is_printable(text.at + at))
		at += SCAN_BLOCK;
	while (text.len - at >= 8 && word_is_printable(mz_load64(text.at + at)))
		at += 8;
	while (at < text.len && (signed char)text.at[at] >= ' ')
		at++;
	return at;
}

/* Returns the size of the line ending that stands `at` bytes ahead, or 0. It
 * waits for no more input than an ending with that first byte can need. */
static size_t
ending_size(struct mz_source *source, size_t at)
{
	uint8_t first = (uint8_t)source->held.data[source->pos + at];
	size_t need = 1, before;
	struct mz_text rest;

	if (first == 0xE2) /* U+2028 or U+2029 */
		need = 3;
	else if (first == 0xC2 || first == '\r') /* U+0085, or CR LF */
		need = 2;
	rest = mz_source_ahead(source, at + need);
	mz_text_skip(&rest, at);
	before = rest.len;
	if (mz_text_take(&rest, "\r\n") || mz_is_line_end(mz_text_next(&rest)))
		return before - rest.len;
	return 0;
}

enum mz_line
mz_source_line(struct mz_source *source, size_t limit, struct mz_text *line)
{
	size_t len = 0, ending = 0;

	while (len <= limit && ending == 0) {
		struct mz_text ahead = mz_source_ahead(source, len + 1);

		if (ahead.len == len)
			break;
		len = skip_printable(ahead, len);
		if (len == ahead.len)
			continue;
		ending = ahead.at[len] == '\n' ? 1 : ending_size(source, len);
		if (ending == 0)
			len++;
	}
	*line = (struct mz_text){ mz_source_ahead(source, 0).at, len };
	if (len > limit)
		return MZ_LINE_TOO_LONG;
	if (len + ending == 0)
		return MZ_LINE_NONE;
	source->pos += len + ending;
	source->line++;
	return MZ_LINE;
}

void
mz_source_unread(struct mz_source *source, struct mz_text line)
{
	source->pos = (size_t)(line.at - source->held.data);
	source->line--;
}

void
mz_source_rewind(struct mz_source *source)
{
	source->pos = 0;
	source->line = 0;
}

void
mz_source_forget(struct mz_source *source)
{
	source->keep = false;
}

enum mz_line
mz_source_record(struct mz_source *source, size_t limit, struct mz_sink *line)
{
	enum mz_line got = MZ_LINE_NONE;
	const char *end = NULL;

	line->len = 0;
	mz_source_renew(source);
	while (end == NULL) {
		const struct mz_text ahead = mz_source_ahead(source, 1);
		size_t len;

		if (ahead.len == 0)
			break;
		end = memchr(ahead.at, '\n', ahead.len);
		len = end != NULL ? (size_t)(end - ahead.at) : ahead.len;
		if (got != MZ_LINE_TOO_LONG)
			got = len > limit - line->len ? MZ_LINE_TOO_LONG :
							MZ_LINE;
		if (got == MZ_LINE)
			mz_put(line, ahead.at, len);
		else
			line->len = 0;
		source->pos += len + (end != NULL);
	}
	source->line += end != NULL;
	if (!mz_sink_check(line, source->err) || source->err->status != MZ_OK)
		return MZ_LINE_NONE;
	return got;
}
