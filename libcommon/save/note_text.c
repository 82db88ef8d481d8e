#include "save/note_text.h"

#include <errno.h>

#include "codec/json.h"
#include "save/keys.h"

#define LONGEST_KEY 64U

/* Other programs would round a whole number with more digits than this. */
#define EXACT_DIGITS 15U

bool
mz_is_harmless(uint32_t code)
{
	return mz_is_unicode(code) && !mz_steers_terminal(code) &&
	    !mz_is_line_end(code);
}

bool
mz_fits_line(struct mz_text text)
{
	if (mz_text_trim(text).len < text.len)
		return false;
	while (text.len > 0) {
		const uint32_t code = mz_text_next(&text);

		if (code < MZ_BAD_BYTE && code != '\t' && !mz_is_harmless(code))
			return false;
	}
	return true;
}

static bool
is_key_character(uint32_t code)
{
	if (code >= 0x80)
		return mz_is_harmless(code) && !mz_is_space(code);
	return (code | 0x20) - 'a' < 26 || code - '0' < 10 || code == '_' ||
	    code == '-' || code == '.';
}

bool
mz_is_plain_key(struct mz_text key)
{
	struct mz_text rest = key;

	if (key.len == 0 || key.len > LONGEST_KEY ||
	    mz_text_take(&rest, "maze."))
		return false;
	if (mz_find_member_key(key) != MZ_MEMBER_OTHER)
		return false;
	if (mz_text_is(key, MZ_COMMENTS_KEY) || mz_text_is(key, MZ_MODE_NOTE))
		return false;
	while (rest.len > 0)
		if (!is_key_character(mz_text_next(&rest)))
			return false;
	return true;
}

bool
mz_split_comment(
    struct mz_text comment, struct mz_text *key, struct mz_text *spelled)
{
	const char *colon = memchr(comment.at, ':', comment.len);

	if (colon == NULL)
		return false;
	*key = (struct mz_text){ comment.at, (size_t)(colon - comment.at) };
	mz_text_skip(&comment, key->len + 1);
	*spelled = mz_text_trim_left(comment);

	/* A colon with no space after it is part of a time or an address. */
	return mz_is_plain_key(*key) &&
	    (comment.len == 0 || spelled->len < comment.len);
}

/* Reads one JSON value that is all of the text into `out`: a string's contents
 * if `decode` is set, and otherwise the value as we would spell it. */
static bool
parse(struct mz_text text, bool decode, struct mz_sink *out)
{
	struct mz_error err = { 0 };
	struct mz_source source;
	struct mz_json json = { .source = &source };
	bool ok;

	mz_source_memory(&source, text, &err);
	ok = decode ? mz_json_string(&json, out) : mz_json_value(&json, out);
	ok = ok && mz_json_peek(&json) < 0 && !json.met_nonstandard;
	if (err.status == MZ_NO_MEMORY || err.message.error != 0)
		out->error = ENOMEM;
	mz_source_free(&source);
	mz_error_clear(&err);
	return ok;
}

static bool
is_long_integer(struct mz_text text)
{
	size_t digits = 0;

	mz_text_take(&text, "-");
	while (digits < text.len && (unsigned)text.at[digits] - '0' < 10)
		digits++;
	return digits == text.len && digits > EXACT_DIGITS;
}

/* Whether the text is JSON just as we would write it. */
static bool
is_our_json(struct mz_text text, struct mz_sink *failures)
{
	struct mz_sink again = { 0 };
	bool same;

	if (text.len == 0 || strchr("-0123456789[{\"tfn", *text.at) == NULL ||
	    is_long_integer(text))
		return false;
	same = parse(text, false, &again) &&
	    mz_text_equals(mz_text_in(&again), text);
	mz_sink_inherit_error(failures, &again);
	mz_sink_free(&again);
	return same;
}

static bool
is_string(struct mz_text json)
{
	return json.len > 0 && *json.at == '"';
}

/* Text needs quotes if it would not be read back as itself. Quoted text needs
 * them just when what is inside does. The recursion is shallow, since each
 * layer of quotes doubles the backslashes. */
static bool
needs_quotes(struct mz_text text, struct mz_sink *failures)
{
	struct mz_sink inside = { 0 };
	bool needs;

	if (!mz_fits_line(text))
		return true;
	if (!is_our_json(text, failures))
		return false;
	if (!is_string(text))
		return true;
	needs = parse(text, true, &inside) &&
	    needs_quotes(mz_text_in(&inside), failures);
	mz_sink_inherit_error(failures, &inside);
	mz_sink_free(&inside);
	return needs;
}

void
mz_note_from_json(
    struct mz_text json, struct mz_note *note, struct mz_sink *scratch)
{
	note->kind = MZ_NOTE_JSON;
	note->value = json;
	if (is_string(json) && parse(json, true, scratch)) {
		note->kind = MZ_NOTE_TEXT;
		note->value = mz_text_in(scratch);
	}
}

void
mz_unspell_value(
    struct mz_text spelled, struct mz_note *note, struct mz_sink *scratch)
{
	note->kind = MZ_NOTE_TEXT;
	note->value = spelled;
	if (mz_fits_line(spelled) && needs_quotes(spelled, scratch))
		mz_note_from_json(spelled, note, scratch);
}

void
mz_put_note_value_json(struct mz_sink *out, struct mz_note note)
{
	if (note.kind == MZ_NOTE_JSON)
		mz_put_text(out, note.value);
	else
		mz_put_json_string(out, note.value);
}

bool
mz_spell_value(struct mz_sink *out, struct mz_note note)
{
	if (note.kind == MZ_NOTE_JSON && !is_our_json(note.value, out))
		return false;
	if (note.kind == MZ_NOTE_TEXT && !needs_quotes(note.value, out))
		mz_put_text(out, note.value);
	else
		mz_put_note_value_json(out, note);
	return true;
}
