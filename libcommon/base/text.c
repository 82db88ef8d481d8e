#include "base/text.h"

#include <inttypes.h>

static unsigned
utf8_length(uint32_t code)
{
	if (code < 0x80 || code >= MZ_BAD_BYTE)
		return 1;
	return 2U + (code >= 0x800) + (code >= 0x10000);
}

uint32_t
mz_text_next_wide(struct mz_text *text)
{
	static const uint32_t least[] = { 0, 0, 0x80, 0x800, 0x10000 };
	const uint8_t *at = (const uint8_t *)text->at;
	size_t size = 2U + (at[0] >= 0xE0) + (at[0] >= 0xF0);
	uint32_t code = at[0] & (0x7FU >> size);
	bool valid = at[0] >= 0xC0 && at[0] < 0xF8 && size <= text->len;

	for (size_t i = 1; valid && i < size; i++) {
		valid = (at[i] & 0xC0) == 0x80;
		code = code << 6 | (at[i] & 0x3FU);
	}
	if (valid && code >= least[size] && code < MZ_BAD_BYTE) {
		mz_text_skip(text, size);
		return code;
	}
	mz_text_skip(text, 1);
	return MZ_BAD_BYTE + at[0];
}

uint32_t
mz_text_next_composed(struct mz_text *text)
{
	uint32_t code = mz_text_next(text);

	while (text->len > 0 && (uint8_t)*text->at >= 0x80) {
		struct mz_text rest = *text;
		const uint32_t both = mz_compose(code, mz_text_next(&rest));

		if (both == 0)
			break;
		code = both;
		*text = rest;
	}
	return code;
}

size_t
mz_composed_length(struct mz_text text)
{
	size_t length = 0;

	while (text.len > 0)
		length += utf8_length(mz_text_next_composed(&text));
	return length;
}

void
mz_put_char(struct mz_sink *sink, uint32_t code)
{
	unsigned trailing = utf8_length(code) - 1;

	if (trailing == 0) {
		mz_putc(sink, (char)(code & 0xFF));
		return;
	}
	mz_putc(
	    sink, (char)((0xFF80U >> trailing | code >> 6 * trailing) & 0xFF));
	while (trailing-- > 0)
		mz_putc(sink, (char)(0x80 | (code >> 6 * trailing & 0x3F)));
}

size_t
mz_utf16_units(uint32_t code, uint32_t units[2])
{
	if (code <= 0xFFFF || code >= MZ_BAD_BYTE) {
		units[0] = code <= 0xFFFF ? code : 0xFFFD;
		return 1;
	}
	units[0] = 0xD800 + ((code - 0x10000) >> 10);
	units[1] = 0xDC00 + (code & 0x3FF);
	return 2;
}

bool
mz_is_line_end(uint32_t code)
{
	return (code >= '\n' && code <= '\r') ||
	    (code >= 0x1C && code <= 0x1E) || code == 0x85 || code == 0x2028 ||
	    code == 0x2029;
}

/* Most characters are known at a glance not to be white space. */
static inline bool
is_ascii_mark(uint32_t code)
{
	return code > ' ' && code < 0x80;
}

bool
mz_is_space(uint32_t code)
{
	if (is_ascii_mark(code))
		return false;
	return code == ' ' || code == '\t' || code == 0x1F ||
	    mz_is_line_end(code) || code == 0xA0 || code == 0x1680 ||
	    (code >= 0x2000 && code <= 0x200A) || code == 0x202F ||
	    code == 0x205F || code == 0x3000;
}

bool
mz_text_is_utf8(struct mz_text text)
{
	while (text.len > 0)
		if (!mz_is_unicode(mz_text_next(&text)))
			return false;
	return true;
}

bool
mz_text_equals(struct mz_text a, struct mz_text b)
{
	return a.len == b.len && (a.len == 0 || memcmp(a.at, b.at, a.len) == 0);
}

bool
mz_text_is(struct mz_text text, const char *string)
{
	return mz_text_equals(text, mz_text_of(string));
}

/* Skips white space if `space` is true, and otherwise skips up to it. */
static void
skip_while(struct mz_text *text, bool space)
{
	while (text->len > 0) {
		const struct mz_text before = { text->at, text->len };

		if (mz_is_space(mz_text_next(text)) != space) {
			*text = before;
			return;
		}
	}
}

bool
mz_text_take_color(struct mz_text *text)
{
	struct mz_text rest = *text;

	if (!mz_text_take(&rest, "\033["))
		return false;
	while (rest.len > 0 && *rest.at >= '0' && *rest.at <= ';')
		mz_text_skip(&rest, 1);
	if (!mz_text_take(&rest, "m"))
		return false;
	*text = rest;
	return true;
}

bool
mz_text_take_ending(struct mz_text *text, const char *suffix)
{
	const size_t len = strlen(suffix);

	if (text->len < len ||
	    memcmp(text->at + text->len - len, suffix, len) != 0)
		return false;
	text->len -= len;
	return true;
}

struct mz_text
mz_text_field(struct mz_text *text, char separator)
{
	const char *end = memchr(text->at, separator, text->len);
	const struct mz_text field = { text->at,
		end != NULL ? (size_t)(end - text->at) : text->len };

	mz_text_skip(text, field.len + (end != NULL));
	return field;
}

bool
mz_text_skip_past(struct mz_text *text, const char *end)
{
	for (; !mz_text_take(text, end); mz_text_skip(text, 1))
		if (text->len == 0)
			return false;
	return true;
}

struct mz_text
mz_text_characters(struct mz_text *text, size_t count)
{
	struct mz_text taken = *text;

	for (size_t i = 0; i < count && text->len > 0; i++)
		mz_text_next_composed(text);
	taken.len -= text->len;
	return taken;
}

struct mz_text
mz_text_word(struct mz_text *text)
{
	const char *word;

	skip_while(text, true);
	word = text->at;
	skip_while(text, false);
	return (struct mz_text){ word, (size_t)(text->at - word) };
}

struct mz_text
mz_text_line(struct mz_text *text)
{
	struct mz_text line = *text;
	const char *end;

	if (text->len == 0)
		return line; /* a zeroed text has no address to search */
	end = memchr(text->at, '\n', text->len);
	if (end != NULL)
		line.len = (size_t)(end - text->at);
	mz_text_skip(text, line.len + (end != NULL));
	return line;
}

struct mz_text
mz_text_trim_left(struct mz_text text)
{
	if (text.len > 0 && !is_ascii_mark((uint8_t)*text.at))
		skip_while(&text, true);
	return text;
}

struct mz_text
mz_text_trim_right(struct mz_text text)
{
	while (text.len > 0 && !is_ascii_mark((uint8_t)text.at[text.len - 1])) {
		struct mz_text last = { text.at + text.len - 1, 1 };

		while (
		    last.len < MZ_MIN(text.len, 3) && (*last.at & 0xC0) == 0x80)
			last = (struct mz_text){ last.at - 1, last.len + 1 };
		if (mz_text_trim_left(last).len > 0)
			break;
		text.len -= last.len;
	}
	return text;
}

struct mz_text
mz_text_trim(struct mz_text text)
{
	return mz_text_trim_right(mz_text_trim_left(text));
}

static void
put_escape(struct mz_sink *sink, uint32_t code)
{
	if (code == '\n')
		mz_puts(sink, "\\n");
	else if (code == '\r')
		mz_puts(sink, "\\r");
	else if (code == '\t')
		mz_puts(sink, "\\t");
	else if (code <= 0xFF || code >= MZ_BAD_BYTE)
		mz_putf(sink, "\\x%02" PRIx32, code & 0xFF);
	else
		mz_putf(sink, "\\u%04" PRIx32, code);
}

void
mz_put_escaped(struct mz_sink *sink, struct mz_text text)
{
	while (text.len > 0) {
		uint32_t code = mz_text_next(&text);

		if (mz_steers_terminal(code) || mz_is_line_end(code) ||
		    !mz_is_unicode(code))
			put_escape(sink, code);
		else
			mz_put_char(sink, code);
	}
}

/* Whether Python's repr() escapes the character. */
static bool
is_unprintable(uint32_t code)
{
	return mz_steers_terminal(code) || !mz_is_unicode(code) ||
	    (code != ' ' && mz_is_space(code)) || code == 0xAD ||
	    (code >= 0x200B && code <= 0x200F) ||
	    (code >= 0x2060 && code <= 0x206F) ||
	    (code >= 0xE000 && code <= 0xF8FF) || code == 0xFEFF;
}

void
mz_put_quoted(struct mz_sink *sink, struct mz_text text)
{
	bool only_apostrophes = memchr(text.at, '\'', text.len) != NULL &&
	    memchr(text.at, '"', text.len) == NULL;
	char quote = only_apostrophes ? '"' : '\'';

	mz_putc(sink, quote);
	while (text.len > 0) {
		uint32_t code = mz_text_next(&text);

		if (code == '\\' || code == (uint32_t)quote)
			mz_putc(sink, '\\');
		if (is_unprintable(code))
			put_escape(sink, code);
		else
			mz_put_char(sink, code);
	}
	mz_putc(sink, quote);
}

void
mz_put_json_string(struct mz_sink *sink, struct mz_text text)
{
	static const char plain[] = "\"\\\b\f\n\r\t", escaped[] = "\"\\bfnrt";

	mz_putc(sink, '"');
	while (text.len > 0) {
		uint32_t code = mz_text_next(&text), units[2];
		const char *named =
		    code > 0 && code < 0x80 ? strchr(plain, (int)code) : NULL;

		if (named != NULL)
			mz_putf(sink, "\\%c", escaped[named - plain]);
		else if (code >= 0x20 && code < 0x7F)
			mz_putc(sink, (char)code);
		else
			for (size_t i = 0; i < mz_utf16_units(code, units); i++)
				mz_putf(sink, "\\u%04" PRIx32, units[i]);
	}
	mz_putc(sink, '"');
}

void
mz_put_base64(struct mz_sink *out, struct mz_text bytes)
{
	static const char digits[] =
	    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

	for (size_t at = 0; at < bytes.len; at += 3) {
		const size_t count = MZ_MIN(bytes.len - at, 3);
		uint32_t group = 0;

		for (size_t i = 0; i < count; i++)
			group |= (uint32_t)(uint8_t)bytes.at[at + i]
			    << (16 - 8 * i);
		for (size_t i = 0; i <= count; i++)
			mz_putc(out, digits[group >> (18 - 6 * i) & 63]);
		mz_put_repeat(out, '=', 3 - count);
	}
}
