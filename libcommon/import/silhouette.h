/* import/silhouette.h: what stands out from the background of an image. */
#ifndef MZ_IMPORT_SILHOUETTE_H
#define MZ_IMPORT_SILHOUETTE_H

#include "codec/image.h"

/* Sets the pixels that are opaque, in an image that is partly transparent, or
 * else those that differ from the colour of its border. The grid is left zeroed
 * for an image of black and white alone. The caller frees it either way. */
bool mz_find_silhouette(
    const struct mz_image *image, struct mz_grid *shape, struct mz_error *err);

#endif
