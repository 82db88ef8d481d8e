/* import/image/exact.h: reads an image by sampling one pixel for each position,
 * which suits one that has our note, or is a regular enlargement of dark walls
 * on light floor. */
#ifndef MZ_IMPORT_IMAGE_EXACT_H
#define MZ_IMPORT_IMAGE_EXACT_H

#include "codec/image.h"
#include "maze/maze.h"

/* Facts about an image that say whether an exact reading can be trusted. */
struct mz_tones {
	bool is_flat;	    /* one dark colour, and very few light ones */
	bool has_two_tones; /* and only one of those */
	bool has_margin;    /* no dark pixel is on the image's edge */
	bool is_walled;	    /* most of the edge is dark */
};

struct mz_tones mz_survey_tones(const struct mz_image *image);

/* At worst each pixel is a position, once any margin is dropped. */
bool mz_read_exactly(
    const struct mz_image *image, struct mz_maze *maze, struct mz_error *err);

#endif
