/* import/image/clearance.h: how far each pixel is from the nearest that is set.
 */
#ifndef MZ_IMPORT_IMAGE_CLEARANCE_H
#define MZ_IMPORT_IMAGE_CLEARANCE_H

#include "import/image/plane.h"

/* A clearance counts this much for each pixel of distance. */
#define MZ_CLEARANCE_UNIT 5U

/* Returns a clearance for each pixel, good to 2%, for the caller to free. */
uint16_t *mz_find_clearances(const struct mz_plane *set, struct mz_error *err);

#endif
