/* import/image/marks.h: finds the dots, rings, arrows and small pictures that
 * stand on a maze's floor, or just outside a gap. */
#ifndef MZ_IMPORT_IMAGE_MARKS_H
#define MZ_IMPORT_IMAGE_MARKS_H

#include "import/image/reading.h"

struct mz_found_mark {
	struct mz_box box;
	struct mz_point middle;
	uint32_t area;
	enum mz_hue hue;   /* MZ_NO_HUE in the walls' own ink */
	struct mz_pos pos; /* the open position that it marks */
};

/* A colour with more marks than this has only its largest listed. */
#define MZ_MARKS_OF_A_HUE 12U

/* Starts out zeroed. */
struct mz_marks {
	struct mz_found_mark items[MZ_HUES * MZ_MARKS_OF_A_HUE];
	size_t count, counts[MZ_HUES];
};

void mz_find_marks(struct mz_marks *marks, const struct mz_reading *reading,
    const struct mz_subject *subject);

/* Returns how many pitches a box is from the middle of a position. */
static inline double
mz_pitches_from(
    const struct mz_reading *reading, struct mz_box box, struct mz_pos pos)
{
	return mz_box_distance(
		   box, mz_picture_middle(&reading->maze.picture, pos)) /
	    reading->pitch;
}

/* Whatever is within this many pitches of a gap is beside it. */
#define MZ_BESIDE_GAP 1.3

#endif
