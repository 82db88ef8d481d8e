/* import/image/image.h: finds a known maze in the image that it was read from.
 */
#ifndef MZ_IMPORT_IMAGE_IMAGE_H
#define MZ_IMPORT_IMAGE_IMAGE_H

#include "codec/image.h"
#include "maze/picture_map.h"

/* Reads the image in each way that a user could have, until one gives these
 * walls, and fills in a zeroed map. If none does, it refuses. */
bool mz_locate_maze(struct mz_image *image, const struct mz_grid *walls,
    struct mz_picture_map *map, struct mz_error *err);

#endif
