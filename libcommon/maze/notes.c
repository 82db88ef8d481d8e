#include "maze/notes.h"

#include "base/alloc.h"

/* The bytes allowed for the syntax around a note, in a text save or in JSON.
 * Counting them ensures that no saved line is too long to be read again. */
#define OVERHEAD 32U

struct mz_note
mz_note_at(const struct mz_notes *notes, size_t index)
{
	const struct mz_stored_note *stored = &notes->items[index];
	const char *key = mz_text_in(&notes->texts).at + stored->at;

	return (struct mz_note){ stored->kind, { key, stored->key_len },
		{ key + stored->key_len, stored->value_len } };
}

size_t
mz_notes_find(const struct mz_notes *notes, struct mz_text key)
{
	for (size_t i = 0; i < notes->count; i++) {
		const struct mz_note note = mz_note_at(notes, i);

		if (note.kind != MZ_NOTE_COMMENT &&
		    mz_text_equals(note.key, key))
			return i;
	}
	return notes->count;
}

void
mz_put_note_value_json(struct mz_sink *out, struct mz_note note)
{
	if (note.kind == MZ_NOTE_JSON)
		mz_put_text(out, note.value);
	else
		mz_put_json_string(out, note.value);
}

/* A note is measured as JSON, which is its longest spelling. */
static bool
saved_size(struct mz_note note, size_t *size, struct mz_error *err)
{
	struct mz_sink spelled = { 0 };
	bool ok;

	mz_put_json_string(&spelled, note.key);
	mz_put_note_value_json(&spelled, note);
	*size = spelled.len + OVERHEAD;
	ok = mz_sink_check(&spelled, err);
	mz_sink_free(&spelled);
	return ok;
}

static bool
store(struct mz_notes *notes, struct mz_note note, struct mz_error *err)
{
	const struct mz_stored_note stored = { note.kind, notes->texts.len,
		note.key.len, note.value.len };
	const size_t index = note.kind == MZ_NOTE_COMMENT ?
	    notes->count :
	    mz_notes_find(notes, note.key);

	if (!MZ_RESERVE(notes->items, notes->cap, (uint64_t)index + 1, err))
		return false;
	mz_put_text(&notes->texts, note.key);
	mz_put_text(&notes->texts, note.value);
	if (!mz_sink_check(&notes->texts, err))
		return false;
	notes->items[index] = stored;
	notes->count += index == notes->count;
	return true;
}

bool
mz_notes_add(struct mz_notes *notes, struct mz_note note, struct mz_error *err)
{
	size_t size = SIZE_MAX;

	if (!mz_notes_are_full(notes)) {
		notes->offered++;
		if (!saved_size(note, &size, err))
			return false;
	}
	if (size > MZ_MAX_TEXT - notes->size) {
		notes->overflowed = true;
		return true;
	}
	notes->size += size;
	return store(notes, note, err);
}

void
mz_notes_free(struct mz_notes *notes)
{
	mz_free(notes->items);
	mz_sink_free(&notes->texts);
	*notes = (struct mz_notes){ 0 };
}
