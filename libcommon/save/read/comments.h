/* save/read/comments.h: what the comment lines of a text save say. */
#ifndef MZ_SAVE_READ_COMMENTS_H
#define MZ_SAVE_READ_COMMENTS_H

#include "save/reader.h"

/* Set the first two and zero the rest. Release `places.items` with mz_free().
 */
struct mz_notes {
	struct mz_reader *reader;
	struct mz_maze *maze;
	bool exact_seed, bad_route;
	struct mz_pos size; /* zero unless stated */

	/* Positions, to be checked once there is a grid: each is a key, then
	 * its line times 8 plus its kind. */
	struct mz_list places;
};

/* Takes a comment, which is on line reader->line. Most say nothing. */
bool mz_notes_add(struct mz_notes *notes, struct mz_text line);

/* Holds the notes against the finished grid, and sets any ends they give. */
bool mz_notes_finish(struct mz_notes *notes);

#endif
