/* import/text/line_sides.h: decides what one post, side or cell of a drawing
 * is.
 */
#ifndef MZ_IMPORT_TEXT_LINE_SIDES_H
#define MZ_IMPORT_TEXT_LINE_SIDES_H

#include "import/text/line_art.h"

/* What the characters of each position of a drawing
 * show. */

/* The characters of one position. */
struct mz_patch {
	size_t x, y, width, height;
};

struct mz_patch_marks {
	size_t size, count; /* of characters, and of those that are not blank */
	size_t across, upright; /* strokes that run only that way */
	size_t junctions;
	uint8_t first;	 /* the kind of the first mark */
	bool is_uniform; /* all are of that kind */
	bool is_centred;
	uint32_t letter; /* the only one, as in S, SS, [S] or .S., or else 0 */
};

/* A drawing whose lattice is known. The arrays are indexed by kind. */
struct mz_line_reading {
	struct mz_line_drawing *drawing;
	uint32_t width, height; /* in positions */
	uint64_t uses[MZ_KINDS];
	uint8_t arms[MZ_KINDS];
};

struct mz_patch_marks mz_patch_marks(
    const struct mz_line_reading *reading, struct mz_patch patch);

#endif
