/* save/write/notes.h: writes a maze's notes in either spelling. */
#ifndef MZ_SAVE_WRITE_NOTES_H
#define MZ_SAVE_WRITE_NOTES_H

#include "maze/maze.h"
#include "save/keys.h"

/* Writes a comment line for each. On a terminal, stray bytes are spelled out.
 */
void mz_put_note_comments(
    struct mz_sink *out, const struct mz_notes *notes, bool terminal);

/* Writes one note as `"KEY": VALUE`. */
void mz_put_note_member(struct mz_sink *out, struct mz_note note);

/* Writes the notes that belong inside "stats" or "quest", or with
 * MZ_MEMBER_OTHER the rest, each after a comma. */
void mz_put_note_members(
    struct mz_sink *out, const struct mz_maze *maze, enum mz_member_key inside);

#endif
