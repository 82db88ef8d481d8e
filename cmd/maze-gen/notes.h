/* notes.h: the notes that maze-gen writes on each maze. */
#ifndef MAZE_GEN_NOTES_H
#define MAZE_GEN_NOTES_H

#include "cli/values.h"
#include "game/mode.h"
#include "maze/notes.h"

/* The field is a struct cli_strings, each KEY=VALUE. */
extern const struct cli_option note_option;

/* Gives a maze the note of its mode, which may be NULL, and those that were
 * asked for. */
bool add_notes(struct mz_notes *notes, const struct cli_strings *args,
    const struct mz_mode *mode, uint64_t number, struct mz_error *err);

#endif
