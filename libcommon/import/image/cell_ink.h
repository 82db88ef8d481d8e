/* import/image/cell_ink.h: tells from its pixels whether one position is wall
 * or floor.
 */
#ifndef MZ_IMPORT_IMAGE_CELL_INK_H
#define MZ_IMPORT_IMAGE_CELL_INK_H

#include "import/image/grid_lines.h"

enum mz_seen {
	MZ_SEEN_FLOOR,
	MZ_SEEN_SOILED, /* floor with some ink on it */
	MZ_SEEN_UNCLEAR,
	MZ_SEEN_WALL
};

/* The bytes are strengths of ink, chosen to suit one picture. */
struct mz_judge {
	const struct mz_ruled *ruled;
	const struct mz_plane *plane;

	/* Wall is stronger than the threshold. A position whose median is
	 * within the margin of the threshold is unclear. */
	uint8_t threshold, margin;

	/* A solid cell that is weaker than this may be a shadow. */
	uint8_t solid;

	/* A thin post need only be stronger than this, since one that stands
	 * alone is a mere dot. */
	uint8_t faint;
};

/* Samples the positions to choose the strengths. The judge borrows `ruled`. */
void mz_judge_init(struct mz_judge *judge, const struct mz_ruled *ruled);

enum mz_seen mz_judge_position(const struct mz_judge *judge, struct mz_pos pos);

/* Whether the thin wall at a side of a cell runs askew to the grid. The axis is
 * the one that crosses the wall. */
bool mz_wall_slants(
    const struct mz_judge *judge, struct mz_pos pos, enum mz_axis axis);

#endif
