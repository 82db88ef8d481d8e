/* base/text.h: string slices. They are read as UTF-8, but may hold any bytes.
 * To "take off" part of a slice is to return that part and advance the slice
 * past it. */
#ifndef MZ_BASE_TEXT_H
#define MZ_BASE_TEXT_H

#include <string.h>

#include "base/sink.h"

/* A byte that is not UTF-8 decodes to this plus the byte. */
#define MZ_BAD_BYTE 0x110000U

#define MZ_BYTE_ORDER_MARK "\xEF\xBB\xBF"

struct mz_text {
	const char *at;
	size_t len;
};

static inline struct mz_text
mz_text_of(const char *string)
{
	return (struct mz_text){ string, strlen(string) };
}

static inline struct mz_text
mz_text_in(const struct mz_sink *sink)
{
	return (struct mz_text){ sink->data ? sink->data : "", sink->len };
}

static inline void
mz_text_skip(struct mz_text *text, size_t bytes)
{
	text->at += bytes;
	text->len -= bytes;
}

static inline void
mz_put_text(struct mz_sink *sink, struct mz_text text)
{
	mz_put(sink, text.at, text.len);
}

/* Does what mz_text_next() does, if the first byte is not ASCII. */
uint32_t mz_text_next_wide(struct mz_text *text);

/* Takes one character off a text that is not empty. A lone surrogate, which
 * only a JSON escape can make, decodes as itself. */
static inline uint32_t
mz_text_next(struct mz_text *text)
{
	const uint8_t byte = (uint8_t)*text->at;

	if (byte >= 0x80)
		return mz_text_next_wide(text);
	mz_text_skip(text, 1);
	return byte;
}

/* Does the same, but takes the marks that compose with the character too, and
 * returns the result: "e" and U+0308 give U+00EB. Whatever picks or measures
 * glyphs reads with this. It takes at most MZ_MAX_COMPOSED_BYTES. */
uint32_t mz_text_next_composed(struct mz_text *text);
#define MZ_MAX_COMPOSED_BYTES 9U

/* compose.c: Unicode's canonical composition, for Latin, Greek, Cyrillic, kana
 * and Hangul. Returns the one character that stands for the two, or else 0. */
uint32_t mz_compose(uint32_t base, uint32_t mark);

/* Returns how many bytes the text would have if it were composed. */
size_t mz_composed_length(struct mz_text text);

void mz_put_char(struct mz_sink *sink, uint32_t code);

static inline bool
mz_is_unicode(uint32_t code)
{
	return code < 0xD800 || (code > 0xDFFF && code < MZ_BAD_BYTE);
}

/* UTF-16 spells a character past U+FFFF as a high surrogate and a low one. */
static inline bool
mz_is_high_surrogate(uint32_t unit)
{
	return unit >= 0xD800 && unit < 0xDC00;
}

static inline bool
mz_is_low_surrogate(uint32_t unit)
{
	return unit >= 0xDC00 && unit < 0xE000;
}

static inline uint32_t
mz_join_surrogates(uint32_t high, uint32_t low)
{
	return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

/* Spells a character in UTF-16, and returns how many units that took. A byte
 * that is not UTF-8 becomes U+FFFD. */
size_t mz_utf16_units(uint32_t code, uint32_t units[2]);

static inline bool
mz_is_control(uint32_t code)
{
	return code < 0x20 || (code >= 0x7F && code < 0xA0);
}

/* Whether a terminal would act on a character, and not show it. Besides the
 * controls, those are the embeddings, overrides and isolates that reorder the
 * rest of a line. */
static inline bool
mz_steers_terminal(uint32_t code)
{
	return mz_is_control(code) || (code >= 0x202A && code <= 0x202E) ||
	    (code >= 0x2066 && code <= 0x2069);
}

/* These two agree with Python's str.isspace() and str.splitlines(). */
bool mz_is_space(uint32_t code);
bool mz_is_line_end(uint32_t code);

bool mz_text_is_utf8(struct mz_text text);
bool mz_text_equals(struct mz_text a, struct mz_text b);
bool mz_text_is(struct mz_text text, const char *string);

/* Only ASCII letters have two cases here. */
static inline bool
mz_text_is_any_case(struct mz_text text, const char *string)
{
	for (size_t i = 0; i < text.len; i++) {
		const int lower = string[i] | ' ';

		if (lower != (text.at[i] | ' ') || string[i] == '\0')
			return false;
		if (string[i] != text.at[i] && (lower < 'a' || lower > 'z'))
			return false;
	}
	return string[text.len] == '\0';
}

/* Takes off an escape that sets a colour, if the text starts with one. */
bool mz_text_take_color(struct mz_text *text);

/* Takes the prefix off, if the text starts with it. */
static inline bool
mz_text_take(struct mz_text *text, const char *prefix)
{
	const size_t len = strlen(prefix);

	if (text->len < len || memcmp(text->at, prefix, len) != 0)
		return false;
	mz_text_skip(text, len);
	return true;
}

/* Takes the suffix off, if the text ends with it. */
bool mz_text_take_ending(struct mz_text *text, const char *suffix);

/* Takes off everything up to and including `end`. If that is missing, it takes
 * the whole text and returns false. */
bool mz_text_skip_past(struct mz_text *text, const char *end);

/* Takes off what comes before a separator, or else the rest, and returns it.
 * The separator is dropped. */
struct mz_text mz_text_field(struct mz_text *text, char separator);

/* Takes off `count` composed characters, or the rest if there are fewer. */
struct mz_text mz_text_characters(struct mz_text *text, size_t count);

/* Takes off the next run of characters that are not white space. */
struct mz_text mz_text_word(struct mz_text *text);

/* Takes off a line that ends in a newline, or else the rest. */
struct mz_text mz_text_line(struct mz_text *text);

struct mz_text mz_text_trim_left(struct mz_text text);
struct mz_text mz_text_trim_right(struct mz_text text);
struct mz_text mz_text_trim(struct mz_text text);

/* Writes the text safely for a terminal: line ends, stray bytes and whatever
 * mz_steers_terminal() names become escapes. */
void mz_put_escaped(struct mz_sink *sink, struct mz_text text);

/* Quotes the text as Python's repr() does. */
void mz_put_quoted(struct mz_sink *sink, struct mz_text text);

/* Quotes the text as Python's json.dumps() does, in ASCII alone. */
void mz_put_json_string(struct mz_sink *sink, struct mz_text text);

void mz_put_base64(struct mz_sink *out, struct mz_text bytes);

#endif
