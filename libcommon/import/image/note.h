/* import/image/note.h: what the note in one of our images says. */
#ifndef MZ_IMPORT_IMAGE_NOTE_H
#define MZ_IMPORT_IMAGE_NOTE_H

#include "maze/ends.h"

struct mz_image_note {
	uint32_t wall, corridor; /* both are 0 if there is no note */
	struct mz_text ends;	 /* borrowed, for mz_image_note_ends() */

	/* The first release wrote none of these. */
	bool has_checksum, decorated, layered;
	struct mz_pos origin, size;
	uint32_t checksum;
};

struct mz_image_note mz_image_note_parse(struct mz_text text);

/* Whether the note's size and checksum are those of the grid. */
bool mz_image_note_matches(
    const struct mz_image_note *note, const struct mz_grid *grid);

/* Takes the next end off a copy of a note's `ends`. */
bool mz_image_note_next_end(struct mz_text *ends, struct mz_end *end);

/* Gives the maze the note's ends. One that is in a wall is left unknown. */
bool mz_image_note_ends(const struct mz_image_note *note, struct mz_maze *maze,
    struct mz_error *err);

#endif
