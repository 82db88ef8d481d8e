/* import/image/tones.h: surveys the colours and the edge of an image, which
 * say whether an exact reading of it can be trusted. */
#ifndef MZ_IMPORT_IMAGE_TONES_H
#define MZ_IMPORT_IMAGE_TONES_H

#include "codec/image.h"

struct mz_tones {
	bool is_plain; /* the dark pixels are all grey, or all of one colour */
	bool is_flat;  /* also, there are very few colours */
	bool has_margin; /* no dark pixel is on the image's edge */
	bool is_walled;	 /* most of the edge is dark */
};

struct mz_tones mz_survey_tones(const struct mz_image *image);

#endif
