/* import/mask.h: reads the shape that --mask gives a generator to carve in. */
#ifndef MZ_IMPORT_MASK_H
#define MZ_IMPORT_MASK_H

#include "import/conversion.h"

/* The mask gets a bit for each cell, set inside the shape. Inside is a dot in
 * text, where X is outside, or a dark pixel in an image. An image that is not
 * just black and white also gets a silhouette: the pixels that stand out from
 * its background. Failures go to the source's error. The caller frees both
 * grids, and the conversion, either way. */
bool mz_read_mask(struct mz_source *source, struct mz_conversion *conversion,
    struct mz_grid *mask, struct mz_grid *silhouette, bool *is_image);

#endif
