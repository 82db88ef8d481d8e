/* codec/json.h: JSON read as it streams past, with no tree built.
 * It is strict JSON plus NaN and the infinities, as Python reads it. */
#ifndef MZ_CODEC_JSON_H
#define MZ_CODEC_JSON_H

#include "base/source.h"

/* Set the source and zero the rest. Failures go to the source's error. */
struct mz_json {
	struct mz_source *source;
	unsigned depth;
	bool exact_numbers;   /* fractions are spelled just as they came */
	bool met_nonstandard; /* NaN or an infinity has been taken */
	bool at_first_item;   /* no comma is due before the next item */
};

static inline bool
mz_json_is_space(int byte)
{
	return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

static inline bool
mz_json_ok(const struct mz_json *json)
{
	return json->source->err->status == MZ_OK;
}

/* Returns the next token's first byte without taking it, or -1 at the end. */
int mz_json_peek(struct mz_json *json);

/* Records a syntax error at the current line, and returns false. */
bool mz_json_fail(struct mz_json *json, const char *why);

/* Goes into a list or an object, if `bracket` comes next. */
bool mz_json_enter(struct mz_json *json, char bracket);

/* Whether an item follows; if not, the closing bracket has been taken, or
 * there is an error. For an object it also takes the key and its colon. */
bool mz_json_item(struct mz_json *json);
bool mz_json_member(struct mz_json *json, struct mz_sink *key);

/* Replaces *text with a string's contents. */
bool mz_json_string(struct mz_json *json, struct mz_sink *text);

/* Takes any value. Unless it is NULL, *spelling is replaced by the value as
 * Python would write it again, cut short after about 1 MiB, and ends in NUL. */
bool mz_json_value(struct mz_json *json, struct mz_sink *spelling);

#endif
