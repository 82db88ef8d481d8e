/* gen/shape.h: the cells that a masked maze has. */
#ifndef MZ_GEN_SHAPE_H
#define MZ_GEN_SHAPE_H

#include "square/grid.h"

/* Turns a mask, a bit for each cell, into a grid of `width` by `height` cells
 * in which just the cells inside it are open. The mask is stretched to that
 * size. A shape that is empty, or in separate pieces, is refused. The caller
 * frees the shape either way. */
bool mz_shape_from_mask(struct mz_grid *shape, const struct mz_grid *mask,
    uint32_t width, uint32_t height, struct mz_error *err);

#endif
