/* Spells notes as comments or JSON members, and reads them back unchanged. */
#include "save/notes.h"

#include <errno.h>

#include "base/number.h"
#include "codec/json.h"

#define MAX_KEY_BYTES 64U

/* Other programs would round a whole number with more digits than this. */
#define EXACT_DIGITS 15U

bool
mz_is_harmless(uint32_t code)
{
	return mz_is_unicode(code) && !mz_steers_terminal(code) &&
	    !mz_is_line_end(code);
}

/* Whether the text can be part of a line as it is, and be read back whole. */
static bool
fits_line(struct mz_text text)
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
	return (code | 0x20) - 'a' < 26 || mz_is_digit((int)code) ||
	    code == '_' || code == '-' || code == '.';
}

/* Whether a note's key may stand before the colon. */
static bool
is_plain_key(struct mz_text key)
{
	struct mz_text rest = key;

	if (key.len == 0 || key.len > MAX_KEY_BYTES ||
	    (mz_text_take(&rest, "maze.") && !mz_text_is(key, MZ_OUTLINE_NOTE)))
		return false;
	if (mz_find_member_key(key) != MZ_MEMBER_OTHER ||
	    mz_text_is(key, MZ_COMMENTS_KEY) || mz_text_is(key, MZ_MODE_NOTE))
		return false;
	while (rest.len > 0)
		if (!is_key_character(mz_text_next(&rest)))
			return false;
	return true;
}

/* Splits a comment into a key and a spelled value, if it has that form. */
static bool
split_comment(struct mz_text rest, struct mz_text *key, struct mz_text *spelled)
{
	const char *colon = memchr(rest.at, ':', rest.len);

	if (colon == NULL)
		return false;
	*key = (struct mz_text){ rest.at, (size_t)(colon - rest.at) };
	mz_text_skip(&rest, key->len + 1);
	*spelled = mz_text_trim_left(rest);

	/* A colon with no space after it is part of a time or an address. */
	return is_plain_key(*key) && (rest.len == 0 || spelled->len < rest.len);
}

bool
mz_parse_json_text(
    struct mz_text text, struct mz_sink *string, struct mz_sink *value)
{
	struct mz_error err = { 0 };
	struct mz_source source;
	struct mz_json json = { .source = &source,
		.exact_numbers = string != NULL };
	bool ok;

	mz_source_memory(&source, text, &err);
	if (string == NULL)
		ok = mz_json_value(&json, value) && !json.met_nonstandard;
	else
		ok = mz_json_string(&json, string) &&
		    (value == NULL ||
			(mz_source_take(&source, ":") &&
			    mz_json_value(&json, value)));
	ok = ok && mz_json_peek(&json) < 0;
	if (err.status == MZ_NO_MEMORY || err.message.error != 0)
		(string != NULL ? string : value)->error = ENOMEM;
	mz_source_free(&source);
	mz_error_clear(&err);
	return ok;
}

/* Whether the text is JSON exactly as we would write it. Running out of memory
 * is recorded in failures->error. */
static bool
is_canonical_json(struct mz_text text, struct mz_sink *failures)
{
	struct mz_sink respelled = { 0 };
	struct mz_text digits = text;
	uint64_t whole;
	bool same;

	mz_text_take(&digits, "-");
	if (text.len == 0 || strchr("-0123456789[{\"tfn", *text.at) == NULL ||
	    (digits.len > EXACT_DIGITS && mz_parse_digits(digits, &whole)))
		return false;
	same = mz_parse_json_text(text, NULL, &respelled) &&
	    mz_text_equals(mz_text_in(&respelled), text);
	mz_sink_inherit_error(failures, &respelled);
	mz_sink_free(&respelled);
	return same;
}

/* Text needs quotes if it would not be read back as itself. Text that is
 * already a JSON string needs them only if its contents do. The recursion is
 * shallow, since each layer of quotes doubles the backslashes. */
static bool
needs_quotes(struct mz_text text, struct mz_sink *failures)
{
	struct mz_sink inside = { 0 };
	bool needs;

	if (!fits_line(text))
		return true;
	if (!is_canonical_json(text, failures))
		return false;
	if (*text.at != '"')
		return true;
	needs = mz_parse_json_text(text, &inside, NULL) &&
	    needs_quotes(mz_text_in(&inside), failures);
	mz_sink_inherit_error(failures, &inside);
	mz_sink_free(&inside);
	return needs;
}

/* Does what mz_parse_note_value() does, for a JSON value. */
static void
parse_json_value(
    struct mz_text json, struct mz_note *note, struct mz_sink *scratch)
{
	const bool is_string =
	    *json.at == '"' && mz_parse_json_text(json, scratch, NULL);

	note->kind = is_string ? MZ_NOTE_TEXT : MZ_NOTE_JSON;
	note->value = is_string ? mz_text_in(scratch) : json;
}

void
mz_parse_note_value(
    struct mz_text spelled, struct mz_note *note, struct mz_sink *scratch)
{
	note->kind = MZ_NOTE_TEXT;
	note->value = spelled;
	if (fits_line(spelled) && needs_quotes(spelled, scratch))
		parse_json_value(spelled, note, scratch);
}

void
mz_put_note_member(struct mz_sink *out, struct mz_note note)
{
	mz_put_json_string(out, note.key);
	mz_puts(out, ": ");
	mz_put_note_value_json(out, note);
}

/* A comment is written as it is, unless it would be read back as a header, a
 * key of ours or a new note. */
static void
spell_comment(struct mz_sink *line, const struct mz_notes *notes, size_t index)
{
	const struct mz_text comment = mz_note_at(notes, index).value;
	struct mz_text rest = comment, key, spelled;
	const bool is_ours = mz_take_comment_key(&rest) != MZ_COMMENT_OTHER ||
	    mz_text_take(&rest, "py_maze save");
	const bool is_new_note = split_comment(comment, &key, &spelled) &&
	    mz_notes_find(notes, key) >= index;

	if (fits_line(comment) && !is_ours && !is_new_note) {
		mz_put_text(line, comment);
		return;
	}
	mz_putf(line, "%s: ", mz_comment_keys[MZ_COMMENT_EXACT_COMMENT]);
	mz_put_json_string(line, comment);
}

/* JSON that is not as we would write it needs the exact form, since it would
 * otherwise be read back as text. */
static void
spell_note(struct mz_sink *line, struct mz_note note)
{
	const bool is_mode = mz_text_is(note.key, MZ_MODE_NOTE);

	if (!(is_mode || is_plain_key(note.key)) ||
	    (note.kind == MZ_NOTE_JSON &&
		!is_canonical_json(note.value, line))) {
		mz_putf(line, "%s: ", mz_comment_keys[MZ_COMMENT_EXACT_NOTE]);
		mz_put_note_member(line, note);
		return;
	}
	mz_put_text(line,
	    is_mode ? mz_text_of(mz_comment_keys[MZ_COMMENT_MODE]) : note.key);
	mz_puts(line, note.value.len > 0 ? ": " : ":");
	if (note.kind == MZ_NOTE_TEXT && !needs_quotes(note.value, line))
		mz_put_text(line, note.value);
	else
		mz_put_note_value_json(line, note);
}

void
mz_put_note_comments(
    struct mz_sink *out, const struct mz_notes *notes, bool terminal)
{
	struct mz_sink line = { 0 };

	for (size_t i = 0; i < notes->count; i++) {
		const struct mz_note note = mz_note_at(notes, i);

		line.len = 0;
		if (note.kind == MZ_NOTE_COMMENT)
			spell_comment(&line, notes, i);
		else
			spell_note(&line, note);
		mz_puts(out, line.len > 0 ? "# " : "#");
		if (terminal)
			mz_put_escaped(out, mz_text_in(&line));
		else
			mz_put_text(out, mz_text_in(&line));
		mz_putc(out, '\n');
	}
	mz_sink_inherit_error(out, &line);
	mz_sink_free(&line);
}

static void
put_comment_list(struct mz_sink *out, const struct mz_notes *notes)
{
	const bool is_taken =
	    mz_notes_find(notes, mz_text_of(MZ_COMMENTS_KEY)) < notes->count;
	bool begun = false;

	for (size_t i = 0; i < notes->count; i++) {
		const struct mz_note note = mz_note_at(notes, i);

		if (note.kind != MZ_NOTE_COMMENT)
			continue;
		mz_puts(out, ", ");
		if (!begun)
			mz_putf(out, "\"%s\": [",
			    is_taken ? MZ_SPARE_COMMENTS_KEY : MZ_COMMENTS_KEY);
		begun = true;
		mz_put_json_string(out, note.value);
	}
	if (begun)
		mz_putc(out, ']');
}

/* Returns the JSON object that a note is written in, and takes that object's
 * prefix off *key. That is "stats" or "quest" only if the maze has it and the
 * key is not one of our own there. MZ_MEMBER_OTHER is the top level. */
static enum mz_member_key
parent_object(const struct mz_maze *maze, struct mz_text *key)
{
	const struct mz_text whole = *key;

	if (maze->has_stats && mz_text_take(key, MZ_STATS_PREFIX) &&
	    !mz_is_stats_key(*key))
		return MZ_MEMBER_STATS;
	*key = whole;
	if (maze->quest.present && mz_text_take(key, MZ_QUEST_PREFIX) &&
	    !mz_is_quest_key(*key))
		return MZ_MEMBER_QUEST;
	*key = whole;
	return MZ_MEMBER_OTHER;
}

void
mz_put_note_members(
    struct mz_sink *out, const struct mz_maze *maze, enum mz_member_key inside)
{
	for (size_t i = 0; i < maze->notes.count; i++) {
		struct mz_note note = mz_note_at(&maze->notes, i);

		if (note.kind != MZ_NOTE_COMMENT &&
		    parent_object(maze, &note.key) == inside) {
			mz_puts(out, ", ");
			mz_put_note_member(out, note);
		}
	}
	if (inside == MZ_MEMBER_OTHER)
		put_comment_list(out, &maze->notes);
}

/* Reading: comments and JSON members become notes. */

static bool
add_comment(struct mz_notes *notes, struct mz_text text, struct mz_error *err)
{
	return mz_notes_add(
	    notes, (struct mz_note){ MZ_NOTE_COMMENT, { "", 0 }, text }, err);
}

/* Adds a note, using `convert` to parse its value. */
static bool
add_converted(struct mz_notes *notes, struct mz_text key, struct mz_text value,
    void (*convert)(struct mz_text, struct mz_note *, struct mz_sink *),
    struct mz_error *err)
{
	struct mz_note note = { .key = key };
	struct mz_sink scratch = { 0 };
	bool ok;

	convert(value, &note, &scratch);
	ok = mz_sink_check(&scratch, err) && mz_notes_add(notes, note, err);
	mz_sink_free(&scratch);
	return ok;
}

/* Returns whether a JSON list is of one or more strings. Unless `notes` is
 * NULL, it also adds each string as a comment. */
static bool
read_comment_list(
    struct mz_text list, struct mz_notes *notes, struct mz_error *err)
{
	struct mz_source source;
	struct mz_json json = { .source = &source };
	struct mz_sink text = { 0 };
	bool is_list = false;

	mz_source_memory(&source, list, err);
	mz_json_enter(&json, '[');
	while (mz_json_item(&json)) {
		is_list = mz_json_peek(&json) == '"';
		if (!is_list || !mz_json_string(&json, &text))
			break;
		if (notes != NULL)
			add_comment(notes, mz_text_in(&text), err);
	}
	mz_sink_free(&text);
	mz_source_free(&source);
	return is_list;
}

bool
mz_add_member_note(struct mz_notes *notes, struct mz_text key,
    struct mz_text value, struct mz_error *err)
{
	const bool may_be_comments = mz_text_is(key, MZ_COMMENTS_KEY) ||
	    mz_text_is(key, MZ_SPARE_COMMENTS_KEY);

	/* A value this long has been cut short, and is no longer JSON. */
	if (value.len > MZ_MAX_TEXT) {
		notes->overflowed = true;
		return true;
	}
	if (may_be_comments && *value.at == '[' &&
	    read_comment_list(value, NULL, err))
		return read_comment_list(value, notes, err);
	return add_converted(notes, key, value, parse_json_value, err);
}

/* Adds what follows "maze.note:" or "maze.comment:". Returns false, with no
 * failure, if that is not in the form that we write. */
static bool
add_exact(struct mz_notes *notes, bool has_key, struct mz_text rest,
    struct mz_error *err)
{
	struct mz_sink string = { 0 }, value = { 0 };
	const bool parsed =
	    mz_parse_json_text(rest, &string, has_key ? &value : NULL) &&
	    (!has_key ||
		mz_find_member_key(mz_text_in(&string)) == MZ_MEMBER_OTHER);

	mz_sink_check(&string, err);
	if (parsed && has_key)
		mz_add_member_note(
		    notes, mz_text_in(&string), mz_text_in(&value), err);
	else if (parsed)
		add_comment(notes, mz_text_in(&string), err);
	mz_sink_free(&string);
	mz_sink_free(&value);
	return parsed;
}

bool
mz_add_comment_note(
    struct mz_notes *notes, struct mz_text comment, struct mz_error *err)
{
	struct mz_text rest = comment, key;
	const enum mz_comment_key ours = mz_take_comment_key(&rest);

	if (mz_notes_are_full(notes)) {
		notes->overflowed = true;
		return true;
	}
	if (ours == MZ_COMMENT_MODE)
		return add_converted(notes, mz_text_of(MZ_MODE_NOTE),
		    mz_text_trim(rest), mz_parse_note_value, err);
	if (ours != MZ_COMMENT_OTHER &&
	    add_exact(notes, ours == MZ_COMMENT_EXACT_NOTE, rest, err))
		return err->status == MZ_OK;

	/* If an earlier note has this key, the line is kept as a plain comment,
	 * so that neither is lost. */
	if (split_comment(comment, &key, &rest) &&
	    mz_notes_find(notes, key) == notes->count)
		return add_converted(
		    notes, key, rest, mz_parse_note_value, err);
	return add_comment(notes, comment, err);
}
