#include "codec/json.h"

#include "base/number.h"

#define PREFACE "the JSON could not be read: "
#define NOT_HEX UINT32_MAX

int
mz_json_peek(struct mz_json *json)
{
	int byte;

	while (mz_json_is_space(byte = mz_source_peek(json->source))) {
		json->source->pos++;
		json->source->line += byte == '\n';
	}
	return byte;
}

bool
mz_json_fail(struct mz_json *json, const char *why)
{
	return mz_refuse(json->source->err, PREFACE "%s on line %llu%s", why,
	    (unsigned long long)json->source->line + 1,
	    mz_source_peek(json->source) < 0 ? ", where the input ends" : "");
}

static bool
take(struct mz_json *json, char byte)
{
	bool found = mz_json_peek(json) == byte;

	json->source->pos += found;
	return found;
}

bool
mz_json_enter(struct mz_json *json, char bracket)
{
	if (!take(json, bracket))
		return false;
	json->at_first_item = true;
	return ++json->depth <= MZ_MAX_NESTING ||
	    mz_json_fail(json, "nested deeper than the limit of 512");
}

static bool
has_next(struct mz_json *json, char bracket)
{
	const bool first = json->at_first_item;

	json->at_first_item = false;
	if (!mz_json_ok(json))
		return false;
	if (take(json, bracket)) {
		json->depth--;
		return false;
	}
	if (first || take(json, ','))
		return true;
	return mz_json_fail(json,
	    bracket == ']' ? "expected ',' or ']'" : "expected ',' or '}'");
}

bool
mz_json_item(struct mz_json *json)
{
	return has_next(json, ']');
}

bool
mz_json_member(struct mz_json *json, struct mz_sink *key)
{
	return has_next(json, '}') && mz_json_string(json, key) &&
	    (take(json, ':') || mz_json_fail(json, "expected ':'"));
}

/* Returns the value of the four hex digits `at` bytes ahead, or NOT_HEX. */
static uint32_t
peek_hex(struct mz_source *source, size_t at)
{
	uint32_t code = 0;

	for (size_t i = at; i < at + 4; i++) {
		struct mz_text ahead = mz_source_ahead(source, i + 1);
		const int digit =
		    i < ahead.len ? mz_hex_digit(ahead.at[i]) : -1;

		if (digit < 0)
			return NOT_HEX;
		code = code * 16 + (uint32_t)digit;
	}
	return code;
}

static bool
take_escape(struct mz_source *source, uint32_t *code)
{
	static const char escaped[] = "\"\\/bfnrt", plain[] = "\"\\/\b\f\n\r\t";
	int byte = mz_source_byte(source);
	const char *named = byte > 0 ? strchr(escaped, byte) : NULL;
	struct mz_text ahead;

	if (named != NULL) {
		*code = (uint8_t)plain[named - escaped];
		return true;
	}
	*code = byte == 'u' ? peek_hex(source, 0) : NOT_HEX;
	if (*code == NOT_HEX)
		return false;
	source->pos += 4;
	if (!mz_is_high_surrogate(*code))
		return true;
	ahead = mz_source_ahead(source, 2);
	if (mz_text_take(&ahead, "\\u") &&
	    mz_is_low_surrogate(peek_hex(source, 2))) {
		*code = mz_join_surrogates(*code, peek_hex(source, 2));
		source->pos += 6;
	}
	return true;
}

bool
mz_json_string(struct mz_json *json, struct mz_sink *text)
{
	struct mz_source *source = json->source;

	text->len = 0;
	if (!take(json, '"'))
		return mz_json_fail(json, "expected a string");
	for (int byte; (byte = mz_source_peek(source)) != '"';) {
		struct mz_text ahead =
		    mz_source_ahead(source, byte < 0x80 ? 1 : 4);
		size_t before = ahead.len;
		uint32_t code;

		if (byte < ' ')
			return mz_json_fail(json, "a string is left open");
		code = mz_text_next(&ahead);
		source->pos += before - ahead.len;
		if (!mz_is_unicode(code))
			return mz_json_fail(json, "a string is not UTF-8");
		if (code == '\\' && !take_escape(source, &code))
			return mz_json_fail(json, "a string has a bad escape");
		mz_put_char(text, code);
		if (text->len > MZ_MAX_TEXT)
			return mz_json_fail(
			    json, "a string is longer than " MZ_TEXT_LIMIT);
		if (!mz_sink_check(text, source->err))
			return false;
	}
	source->pos++;
	return true;
}

static size_t
take_digits(struct mz_source *source, struct mz_sink *token)
{
	size_t count = 0;

	for (; count <= MZ_MAX_TEXT && mz_is_digit(mz_source_peek(source));
	     count++)
		mz_putc(token, (char)mz_source_byte(source));
	return count;
}

static bool
take_one_of(struct mz_source *source, const char *bytes, struct mz_sink *token)
{
	int byte = mz_source_peek(source);

	if (byte <= 0 || strchr(bytes, byte) == NULL)
		return false;
	mz_putc(token, (char)mz_source_byte(source));
	return true;
}

/* Copies a number to `token`, and returns whether it is well formed. *real says
 * whether it has a fraction or an exponent. */
static bool
scan_number(struct mz_source *source, struct mz_sink *token, bool *real)
{
	take_one_of(source, "-", token);
	if (!take_one_of(source, "0", token) && take_digits(source, token) == 0)
		return false;
	*real = take_one_of(source, ".", token);
	if (*real && take_digits(source, token) == 0)
		return false;
	if (!take_one_of(source, "eE", token))
		return true;
	*real = true;
	take_one_of(source, "+-", token);
	return take_digits(source, token) > 0;
}

static bool
take_number(struct mz_json *json, struct mz_sink *token, struct mz_sink *out)
{
	struct mz_whole whole;
	bool real = false, well_formed;
	double value;

	token->len = 0;
	well_formed = scan_number(json->source, token, &real);
	if (!mz_sink_check(token, json->source->err))
		return false;
	if (!well_formed)
		return mz_json_fail(json, "expected a value");
	if (!real && !mz_parse_whole(mz_text_in(token), &whole, out))
		return mz_json_fail(
		    json, "a number is longer than the limit of 4,300 digits");
	if (real && out != NULL && json->exact_numbers)
		mz_put_sink(out, token);
	else if (real && out != NULL &&
	    mz_parse_real(mz_text_in(token), &value))
		mz_put_real(out, value);
	return true;
}

static bool
take_scalar(struct mz_json *json, struct mz_sink *token, struct mz_sink *out)
{
	static const char *const words[] = { "true", "false", "null", "NaN",
		"Infinity", "-Infinity" };
	int first = mz_json_peek(json);

	if (first == '"') {
		if (mz_json_string(json, token) && out != NULL)
			mz_put_json_string(out, mz_text_in(token));
		return mz_json_ok(json);
	}
	for (size_t i = 0; i < MZ_COUNT(words); i++) {
		if (first == words[i][0] &&
		    mz_source_take(json->source, words[i])) {
			json->met_nonstandard |=
			    first == 'N' || first == 'I' || first == '-';
			if (out != NULL)
				mz_puts(out, words[i]);
			return true;
		}
	}
	return take_number(json, token, out);
}

/* Leaves each list or object that has ended, and stops where the next value
 * begins. `closers` is a stack of the closing brackets of those still open. */
static void
to_next_value(struct mz_json *json, const char *closers, size_t *open_count,
    struct mz_sink *token, struct mz_sink *out)
{
	for (; *open_count > 0; --*open_count) {
		const char closer = closers[*open_count - 1];
		const bool first = json->at_first_item;
		const bool more = closer == ']' ? mz_json_item(json) :
						  mz_json_member(json, token);

		if (out != NULL && !more)
			mz_putc(out, closer);
		if (out != NULL && more && !first)
			mz_puts(out, ", ");
		if (out != NULL && more && closer == '}') {
			mz_put_json_string(out, mz_text_in(token));
			mz_puts(out, ": ");
		}
		if (more)
			return;
	}
}

bool
mz_json_value(struct mz_json *json, struct mz_sink *spelling)
{
	char closers[MZ_MAX_NESTING];
	struct mz_sink token = { 0 };
	struct mz_sink *out = spelling;
	size_t open_count = 0;

	if (out != NULL)
		out->len = 0;
	do {
		int first = mz_json_peek(json);

		if (out != NULL && out->len > MZ_MAX_TEXT) {
			mz_puts(out, "...");
			out = NULL;
		}
		if (first != '[' && first != '{') {
			take_scalar(json, &token, out);
		} else if (mz_json_enter(json, (char)first)) {
			closers[open_count++] = first == '[' ? ']' : '}';
			if (out != NULL)
				mz_putc(out, (char)first);
		}
		to_next_value(json, closers, &open_count, &token, out);
	} while (open_count > 0);
	mz_sink_free(&token);
	if (spelling != NULL) {
		mz_sink_string(spelling);
		mz_sink_check(spelling, json->source->err);
	}
	return mz_json_ok(json);
}
