/* Turns comments and JSON members into notes. save/notes.h describes how they
 * are spelled. */
#include "save/read/parts.h"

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

/* Returns whether `list` is a JSON list of one or more strings. Unless `notes`
 * is NULL, it also adds each string as a comment. */
static bool
read_comment_list(
    struct mz_text list, struct mz_notes *notes, struct mz_error *err)
{
	struct mz_source source;
	struct mz_json json = { .source = &source };
	struct mz_sink text = { 0 };
	bool is_list = false;

	mz_source_memory(&source, list, err);
	if (mz_json_enter(&json, '[')) {
		while (mz_json_item(&json)) {
			is_list = mz_json_peek(&json) == '"';
			if (!is_list || !mz_json_string(&json, &text))
				break;
			if (notes != NULL)
				add_comment(notes, mz_text_in(&text), err);
		}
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
	if (may_be_comments && read_comment_list(value, NULL, err))
		return read_comment_list(value, notes, err);
	return add_converted(notes, key, value, mz_note_from_json, err);
}

bool
mz_read_member_note(
    struct mz_notes *notes, struct mz_text key, struct mz_json *json)
{
	struct mz_sink value = { 0 };

	if (mz_notes_are_full(notes)) {
		notes->overflowed = true;
		return mz_json_value(json, NULL);
	}
	json->exact_numbers = true;
	if (mz_json_value(json, &value))
		mz_add_member_note(
		    notes, key, mz_text_in(&value), json->source->err);
	json->exact_numbers = false;
	mz_sink_free(&value);
	return mz_json_ok(json);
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

/* A line whose key an earlier note has is kept as a plain comment, so that
 * neither is lost. */
static bool
add_user_comment(
    struct mz_notes *notes, struct mz_text comment, struct mz_error *err)
{
	struct mz_text key, spelled;

	if (mz_split_comment(comment, &key, &spelled) &&
	    mz_notes_find(notes, key) == notes->count)
		return add_converted(
		    notes, key, spelled, mz_parse_note_value, err);
	return add_comment(notes, comment, err);
}

bool
mz_read_comment_note(
    struct mz_notes *notes, struct mz_text comment, struct mz_error *err)
{
	struct mz_text rest = comment;
	const enum mz_comment_key key = mz_take_comment_key(&rest);

	if (mz_notes_are_full(notes)) {
		notes->overflowed = true;
		return true;
	}
	if (key == MZ_COMMENT_MODE)
		return add_converted(notes, mz_text_of(MZ_MODE_NOTE),
		    mz_text_trim(rest), mz_parse_note_value, err);
	if (key != MZ_COMMENT_OTHER &&
	    add_exact(notes, key == MZ_COMMENT_EXACT_NOTE, rest, err))
		return err->status == MZ_OK;
	return add_user_comment(notes, comment, err);
}
