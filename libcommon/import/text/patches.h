/* import/text/patches.h: what the characters of each position of a drawing
 * show. */
#ifndef MZ_IMPORT_TEXT_PATCHES_H
#define MZ_IMPORT_TEXT_PATCHES_H

#include "import/text/drawing.h"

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

/* Between underscores, the line of a cell's floor is also one of its own. */
static inline struct mz_patch
mz_patch_at(const struct mz_line_drawing *drawing, struct mz_pos pos)
{
	const size_t shared = drawing->style == MZ_UNDERSCORES;

	return (struct mz_patch){ drawing->left + pos.x / 2 * drawing->step_x +
		    pos.x % 2,
		drawing->top + pos.y / 2 * drawing->step_y + pos.y % 2,
		pos.x % 2 == 1 ? drawing->step_x - 1 : 1,
		pos.y % 2 == 1 ? drawing->step_y - 1 + shared : 1 };
}

static inline uint8_t
mz_patch_kind(
    const struct mz_line_reading *reading, struct mz_patch patch, size_t index)
{
	return mz_symbol_grid_at(&reading->drawing->sheet,
	    patch.x + index % patch.width, patch.y + index / patch.width);
}

static inline bool
mz_patch_on_border(const struct mz_line_reading *reading, struct mz_pos pos)
{
	return pos.x == 0 || pos.y == 0 || pos.x == reading->width - 1 ||
	    pos.y == reading->height - 1;
}

struct mz_patch_marks mz_patch_marks(
    const struct mz_line_reading *reading, struct mz_patch patch);

bool mz_patch_has_kind(
    const struct mz_line_reading *reading, struct mz_pos pos, uint8_t kind);

/* The outside counts as marked, since a route may come from there. */
bool mz_patch_is_marked(
    const struct mz_line_reading *reading, struct mz_pos pos);

/* Returns what an open position shows: its one letter, or its one other mark.
 */
uint32_t mz_patch_symbol(
    const struct mz_line_reading *reading, struct mz_patch patch);

/* A marker may stand just outside its gap. */
uint32_t mz_marker_outside(
    const struct mz_line_reading *reading, struct mz_pos pos);

#endif
