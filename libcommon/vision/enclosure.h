/* vision/enclosure.h: seals a maze of any shape, so that no route leaks through
 * a flaw in a wall or goes round the outside. */
#ifndef MZ_VISION_ENCLOSURE_H
#define MZ_VISION_ENCLOSURE_H

#include "vision/subject.h"

/* What a pixel of an enclosure is. */
enum mz_ground { MZ_GROUND_WALL, MZ_GROUND_FLOOR, MZ_GROUND_OUTSIDE };

/* Starts out zeroed. */
struct mz_enclosure {
	struct mz_plane ground; /* with a margin all round the picture */
	uint32_t margin;
	double corridor; /* the usual width */
	uint64_t inside, floor,
	    largest_floor; /* areas: all that is not outside, and of that the
			      floor */
	size_t gap_count;
	struct mz_pos gaps[2]; /* the first two, in the picture */
};

/* The walls are the subject's chosen blobs. */
bool mz_enclose(struct mz_enclosure *enclosure,
    const struct mz_subject *subject, struct mz_error *err);

#endif
