/* save/read/notes.h: keeps a save's unknown comments and JSON keys as notes. */
#ifndef MZ_SAVE_READ_NOTES_H
#define MZ_SAVE_READ_NOTES_H

#include "codec/json.h"
#include "maze/notes.h"

/* Takes a comment of a text save, without its # and the white space around
 * it. */
bool mz_read_comment_note(
    struct mz_notes *notes, struct mz_text comment, struct mz_error *err);

/* Takes the value of a JSON member. */
bool mz_read_member_note(
    struct mz_notes *notes, struct mz_text key, struct mz_json *json);

/* Does what mz_read_member_note() does, with a value that has been read. */
bool mz_add_member_note(struct mz_notes *notes, struct mz_text key,
    struct mz_text value, struct mz_error *err);

#endif
