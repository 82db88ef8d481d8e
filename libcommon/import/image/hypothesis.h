/* import/image/hypothesis.h: one way of seeing a picture, in which a maze is
 * looked for. */
#ifndef MZ_IMPORT_IMAGE_HYPOTHESIS_H
#define MZ_IMPORT_IMAGE_HYPOTHESIS_H

#include "import/image/subject.h"

/* Starts out zeroed. It is of the picture after that is shrunk. */
struct mz_hypothesis {
	struct mz_ink ink;
	struct mz_subject subject;
	struct mz_blobs marks; /* whose kinds are of enum mz_hue */
	uint32_t shrunk_by;
};

#endif
