/* save/note_text.h: how a note is spelled in a comment, as "KEY: VALUE".
 *
 * VALUE is text, unless it is JSON spelled just as we would write it. So 7 is a
 * number and 007 is text. Text that would be mistaken is quoted as a JSON
 * string, and quotes around any other text are part of it. */
#ifndef MZ_SAVE_NOTE_TEXT_H
#define MZ_SAVE_NOTE_TEXT_H

#include "maze/notes.h"

/* Whether a note's key may stand before the colon. */
bool mz_is_plain_key(struct mz_text key);

/* Splits a comment into a key and a spelled value, if it has that form. */
bool mz_split_comment(
    struct mz_text comment, struct mz_text *key, struct mz_text *spelled);

/* Whether a character is Unicode, ends no line, and controls no terminal. */
bool mz_is_harmless(uint32_t code);

/* Whether the text can be part of a line as it is, and be read back whole. */
bool mz_fits_line(struct mz_text text);

/* Finds what a spelled value means, and sets the note's kind and value. Those
 * may point into `scratch`, which the caller frees. A failure is left in it. */
void mz_unspell_value(
    struct mz_text spelled, struct mz_note *note, struct mz_sink *scratch);

/* Does the same for a JSON value. */
void mz_note_from_json(
    struct mz_text json, struct mz_note *note, struct mz_sink *scratch);

void mz_put_note_value_json(struct mz_sink *out, struct mz_note note);

/* Spells a note's value. Returns false, and writes nothing, if no spelling
 * would be read back as the same. */
bool mz_spell_value(struct mz_sink *out, struct mz_note note);

#endif
