/* import/image/enclosure.h: seals a maze of any shape, so that no route leaks
 * through a flaw in a wall or goes round the outside. */
#ifndef MZ_IMPORT_IMAGE_ENCLOSURE_H
#define MZ_IMPORT_IMAGE_ENCLOSURE_H

#include "import/image/plane.h"
#include "import/image/subject.h"

/* How far each pixel is from the nearest that is set.
 */

/* A clearance counts this much for each pixel of distance. */
#define MZ_CLEARANCE_UNIT 5U

/* Returns a clearance for each pixel, good to 2%, for the caller to free. */
uint16_t *mz_find_clearances(const struct mz_plane *set, struct mz_error *err);

/* What a pixel of an enclosure is. */
enum mz_ground { MZ_GROUND_WALL, MZ_GROUND_FLOOR, MZ_GROUND_OUTSIDE };

/* Starts out zeroed. */
struct mz_enclosure {
	struct mz_plane ground; /* with a margin all round the picture */
	uint32_t margin;
	double corridor; /* the usual width */

	/* These count the pixels that are not outside, those that are floor,
	 * and those of the largest piece of floor. */
	uint64_t inside, floor, largest_floor;

	size_t gap_count;
	struct mz_pos gaps[2]; /* the first two, in the picture */
};

/* Returns a row of the picture's ground, without the margin. */
static inline const uint8_t *
mz_ground_row(const struct mz_enclosure *enclosure, uint32_t y)
{
	return mz_plane_row(&enclosure->ground, y + enclosure->margin) +
	    enclosure->margin;
}

/* The walls are the subject's chosen blobs. */
bool mz_enclose(struct mz_enclosure *enclosure,
    const struct mz_subject *subject, struct mz_error *err);

#endif
