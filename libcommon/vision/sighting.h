/* vision/sighting.h: one way of seeing a picture, in which a maze is looked
 * for. */
#ifndef MZ_VISION_SIGHTING_H
#define MZ_VISION_SIGHTING_H

#include "vision/subject.h"

/* Starts out zeroed. It is of the picture after that is shrunk. */
struct mz_sighting {
	struct mz_ink ink;
	struct mz_subject subject;
	struct mz_blobs marks; /* whose kinds are of enum mz_hue */
	uint32_t shrunk_by;
};

#endif
