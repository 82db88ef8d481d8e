/* import/image/trust.h: what says whether an exact reading of an image can be
 * trusted. */
#ifndef MZ_IMPORT_IMAGE_TRUST_H
#define MZ_IMPORT_IMAGE_TRUST_H

#include "codec/image.h"
#include "maze/maze.h"

struct mz_tones {
	bool is_plain; /* the dark pixels are all grey, or all of one colour */
	bool is_flat;  /* also, there are very few colours */
	bool has_margin; /* no dark pixel is on the image's edge */
	bool is_walled;	 /* most of the edge is dark */
};

struct mz_tones mz_survey_tones(const struct mz_image *image);

#endif
