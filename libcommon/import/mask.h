/* import/mask.h: reads the shape that --mask gives a generator to carve in. */
#ifndef MZ_IMPORT_MASK_H
#define MZ_IMPORT_MASK_H

#include "base/bit_grid.h"
#include "base/source.h"

/* The mask gets a bit for each cell, set inside the shape. Inside is a dot in
 * text, where X is outside, or a dark pixel in an image. An image that is not
 * just black and white also gets a silhouette: the pixels that stand out from
 * its background. Failures go to the source's error. The caller frees both
 * grids either way. */
bool mz_read_mask(
    struct mz_source *source, struct mz_grid *mask, struct mz_grid *silhouette);

#endif
