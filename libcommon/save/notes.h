/* save/notes.h: converts a maze's notes to and from the way that saves spell
 * them.
 *
 * In JSON a note is a member of the document. In a text save it is a comment,
 * "KEY: VALUE". VALUE is text, unless it is JSON spelled exactly as we would
 * write it: 7 is a number and 007 is text. Text that would be mistaken for JSON
 * is quoted as a JSON string, and quotes around any other text are part of
 * it. */
#ifndef MZ_SAVE_NOTES_H
#define MZ_SAVE_NOTES_H

#include "maze/maze.h"
#include "save/keys.h"

/* Whether a character is valid Unicode, and is neither a line end nor a
 * terminal control. */
bool mz_is_harmless(uint32_t code);

/* Reads a text that is a JSON string, one value, or both as `"KEY": VALUE`. The
 * sink for a part that is not expected is NULL. A value alone must be standard
 * JSON, and is respelled as we would write it. Running out of memory is
 * recorded in the first sink. */
bool mz_parse_json_text(
    struct mz_text text, struct mz_sink *string, struct mz_sink *value);

/* Parses the VALUE of a comment, and sets the note's kind and value. The value
 * may point into `scratch`, which the caller frees. A failure is recorded in
 * scratch->error. */
void mz_parse_note_value(
    struct mz_text spelled, struct mz_note *note, struct mz_sink *scratch);

/* Keeps a comment of a text save, given without its # and the white space
 * around it, as a note. */
bool mz_add_comment_note(
    struct mz_notes *notes, struct mz_text comment, struct mz_error *err);

/* Does the same for a JSON member, whose value is as mz_json_value() spells it
 * with exact numbers. */
bool mz_add_member_note(struct mz_notes *notes, struct mz_text key,
    struct mz_text value, struct mz_error *err);

/* Writes a comment line for each note. With `terminal`, bytes that are not
 * UTF-8 are escaped. */
void mz_put_note_comments(
    struct mz_sink *out, const struct mz_notes *notes, bool terminal);

/* Writes one note as `"KEY": VALUE`. */
void mz_put_note_member(struct mz_sink *out, struct mz_note note);

/* Writes the notes that belong inside "stats" or "quest", or with
 * MZ_MEMBER_OTHER the rest, each after a comma. */
void mz_put_note_members(
    struct mz_sink *out, const struct mz_maze *maze, enum mz_member_key inside);

#endif
