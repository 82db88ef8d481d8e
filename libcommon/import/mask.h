/* import/mask.h: reads a shape to carve in. */
#ifndef MZ_IMPORT_MASK_H
#define MZ_IMPORT_MASK_H

#include "base/bit_grid.h"
#include "base/source.h"
#include "codec/image.h"

/* What stands out from the background of an image. */

/* The mask gets a bit for each cell, set inside the shape. Inside is a dot in
 * text, where X is outside, or a dark pixel in an image. An image also has a
 * silhouette, as import/silhouette.h finds it. Failures go to the source's
 * error. The caller frees both grids either way. */
bool mz_read_mask(
    struct mz_source *source, struct mz_grid *mask, struct mz_grid *silhouette);

#endif
