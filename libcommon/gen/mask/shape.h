/* gen/mask/shape.h: the cells that a masked maze has. */
#ifndef MZ_GEN_MASK_SHAPE_H
#define MZ_GEN_MASK_SHAPE_H

#include "gen/graph/mend.h"

/* Turns a mask, a bit for each cell, into a grid of so many cells in which just
 * the cells inside it are open. The mask is stretched to that size, and if it
 * is then in pieces it is mended. One that is empty is refused. The caller
 * frees the shape either way. */
bool mz_shape_from_mask(struct mz_grid *shape, const struct mz_grid *mask,
    struct mz_pos size, struct mz_mending *mending, struct mz_error *err);

/* Says whether a mask at that size is one piece as it stands. */
bool mz_mask_is_whole(const struct mz_grid *mask, struct mz_pos size,
    bool *is_whole, struct mz_error *err);

#endif
