/* import/text/markers.h: the letters that mark a foreign maze's ends. */
#ifndef MZ_IMPORT_TEXT_MARKERS_H
#define MZ_IMPORT_TEXT_MARKERS_H

#include "base/text.h"
#include "maze/ends.h"

/* Each two characters are the marker of a start and that of its goals. */
#define MZ_LETTER_PAIRS "SESGSFABpg"

struct mz_marker {
	struct mz_pos pos;
	char letter;
};

/* Set `pairs` and zero the rest. Release `items` with mz_free(). */
struct mz_markers {
	const char *pairs;
	struct mz_marker *items;
	size_t count, cap;
	uint64_t uses[128]; /* of each character */
};

bool mz_is_marker(const struct mz_markers *markers, uint32_t code);

/* Records a marker, and ignores any other character. */
bool mz_markers_add(struct mz_markers *markers, uint32_t code,
    struct mz_pos pos, struct mz_error *err);

/* Sets the ends from the markers or, with none, from two gaps in the border.
 * Two starts leave the start unknown, and two complete pairs leave both so. */
bool mz_markers_apply(const struct mz_markers *markers, struct mz_maze *maze,
    struct mz_error *err);

#endif
