/* import/image/enclosure.h: seals a maze of any shape, so that no route leaks
 * through a crack in a wall or goes round the outside. */
#ifndef MZ_IMPORT_IMAGE_ENCLOSURE_H
#define MZ_IMPORT_IMAGE_ENCLOSURE_H

#include "import/image/subject.h"

/* Distances are in these units to the pixel. */
#define MZ_CHAMFER_UNIT 5U

/* Returns each pixel's distance from the nearest nonzero one, good to 2%, for
 * the caller to free. */
uint16_t *mz_distance_transform(
    const struct mz_plane *set, struct mz_error *err);

/* What a pixel of an enclosure is. */
enum mz_region { MZ_REGION_WALL, MZ_REGION_FLOOR, MZ_REGION_OUTSIDE };

/* Starts out zeroed. */
struct mz_enclosure {
	struct mz_plane regions; /* of enum mz_region, with a margin round it */
	uint32_t margin;
	double corridor; /* the usual width */

	/* These count the pixels that are not outside, those that are floor,
	 * and those of the largest piece of floor. */
	uint64_t inside, floor, largest_floor;

	size_t gap_count;
	struct mz_pos gaps[2]; /* the first two, in the picture */
};

/* Returns a row of `regions` in the picture's coordinates, without the
 * margin. */
static inline const uint8_t *
mz_region_row(const struct mz_enclosure *enclosure, uint32_t y)
{
	return mz_plane_row(&enclosure->regions, y + enclosure->margin) +
	    enclosure->margin;
}

/* The walls are the subject's chosen blobs. */
bool mz_enclose(struct mz_enclosure *enclosure,
    const struct mz_subject *subject, struct mz_error *err);

#endif
