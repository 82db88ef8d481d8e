/* import/text/markers.h: the letters that mark a foreign maze's ends. */
#ifndef MZ_IMPORT_TEXT_MARKERS_H
#define MZ_IMPORT_TEXT_MARKERS_H

#include "base/text.h"
#include "maze/ends.h"

/* Start then goal, two characters a pair. */
#define MZ_LETTER_PAIRS "SESGSFABpg"

/* Set `pairs` and zero the rest. Release `found.items` with mz_free(). */
struct mz_markers {
	const char *pairs;
	struct mz_list found; /* position key times 256, plus the character */
	uint64_t count[128];
};

bool mz_is_marker(const struct mz_markers *markers, uint32_t code);

/* Ignores a character that is no marker. */
bool mz_markers_add(struct mz_markers *markers, uint32_t code,
    struct mz_pos pos, struct mz_error *err);

/* Sets the ends that the markers settle. With no markers, two gaps in the
 * border are the ends. Two starts, or two pairs that compete, settle nothing.
 */
bool mz_markers_apply(const struct mz_markers *markers, struct mz_maze *maze,
    struct mz_error *err);

/* The contest rule, for a maze with no markers and no gaps: from the
 * bottom-left cell to the four in the centre, if it has four there. */
bool mz_contest_ends(struct mz_maze *maze, struct mz_error *err);

#endif
