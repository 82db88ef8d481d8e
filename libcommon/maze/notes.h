/* maze/notes.h: a user's comments and key-value pairs on a maze. Every filter
 * passes them on, and commands act only on the two below. */
#ifndef MZ_MAZE_NOTES_H
#define MZ_MAZE_NOTES_H

#include "base/bounds.h"
#include "base/error.h"
#include "base/text.h"

/* This note names the game that the maze was made for. */
#define MZ_MODE_NOTE "mode"

/* This one is the true outline of a shape, as an SVG path of polygons that have
 * the shape on their right. Its unit is a column or a row, or else a ring. */
#define MZ_OUTLINE_NOTE "maze.outline"

enum mz_note_kind {
	MZ_NOTE_COMMENT, /* text with no key */
	MZ_NOTE_TEXT,
	MZ_NOTE_JSON /* any JSON value but a string */
};

struct mz_note {
	enum mz_note_kind kind;
	struct mz_text key, value;
};

/* The key starts `at` bytes into the `texts`, and the value follows it. */
struct mz_stored_note {
	enum mz_note_kind kind;
	size_t at, key_len, value_len;
};

/* Starts out zeroed. The notes stay in the order in which they came. */
struct mz_notes {
	struct mz_stored_note *items;
	size_t count, cap;
	struct mz_sink texts;
	size_t size, offered; /* these count against the limits */
	bool overflowed; /* a note was dropped, since it was past a limit */
};

/* Copies a note, which replaces any other with its key. A note that is past the
 * limits only sets `overflowed`. */
bool mz_notes_add(
    struct mz_notes *notes, struct mz_note note, struct mz_error *err);

/* Whether no other note will be kept, however short. */
static inline bool
mz_notes_are_full(const struct mz_notes *notes)
{
	return notes->offered == MZ_MAX_NOTES;
}

/* The note's texts last until the next is added. */
struct mz_note mz_note_at(const struct mz_notes *notes, size_t index);

/* Returns the index of the note with that key, or else notes->count. */
size_t mz_notes_find(const struct mz_notes *notes, struct mz_text key);

/* Returns the value of MZ_OUTLINE_NOTE, which is empty if there is none. */
static inline struct mz_text
mz_outline_of(const struct mz_notes *notes)
{
	const size_t index = mz_notes_find(notes, mz_text_of(MZ_OUTLINE_NOTE));

	return index < notes->count ? mz_note_at(notes, index).value :
				      mz_text_of("");
}

void mz_put_note_value_json(struct mz_sink *out, struct mz_note note);

void mz_notes_free(struct mz_notes *notes);

#endif
