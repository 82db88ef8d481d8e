/* notes.h: the notes that maze-gen writes on each maze. */
#ifndef MAZE_GEN_NOTES_H
#define MAZE_GEN_NOTES_H

#include "cli/option.h"
#include "game/mode.h"
#include "maze/notes.h"

/* These are the values of --note, each KEY=VALUE. */
struct note_args {
	const char **items;
	size_t count, cap;
};

/* The field is a struct note_args. */
extern const struct cli_option note_option;

/* Gives a maze the note of its mode, which may be NULL, and those that were
 * asked for. */
bool add_notes(struct mz_notes *notes, const struct note_args *args,
    const struct mz_mode *mode, uint64_t number, struct mz_error *err);

#endif
