/* render/image/band.h: reshapes a walk over pixels as if it were an elastic
 * band that the walls repel. */
#ifndef MZ_RENDER_IMAGE_BAND_H
#define MZ_RENDER_IMAGE_BAND_H

#include "render/image/clearance.h"

/* The band starts as the middles of the positions of a walk. It ends up smooth,
 * in the middle of corridors and straight across rooms, with its ends unmoved,
 * and it never crosses a wall. `usual` is the clearance in the middle of a
 * usual corridor. */
bool mz_relax_band(struct mz_polyline *band,
    const struct mz_clearance *clearance, double usual, struct mz_error *err);

#endif
