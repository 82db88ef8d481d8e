/* gen/mask/shape.h: the cells that a masked maze has. */
#ifndef MZ_GEN_MASK_SHAPE_H
#define MZ_GEN_MASK_SHAPE_H

#include "gen/graph/layout.h"
#include "maze/tiling.h"

/* The shapes that --shape names. */

struct mz_named_shape {
	const char *name, *about;
	enum mz_figure_shape shape;
};

extern const struct mz_named_shape mz_named_shapes[];

/* Makes a mask of the shape, in its true proportions. */
bool mz_mask_of_shape(
    struct mz_grid *mask, enum mz_figure_shape shape, struct mz_error *err);

/* Decides which pixels of an image are the shape. `mask` comes with the dark
 * pixels, and `silhouette` with those that stand out from the background, as
 * mz_read_mask() gives them. The shape is left in `mask`.
 *
 * The dark pixels stay the shape, unless they are less than three quarters of
 * the silhouette, as in coloured clip art; then the silhouette replaces them.
 * On a dark background the same rule, with light for dark, finds what is left
 * out of the shape. So black is inside and white outside in any format. */
void mz_choose_image_shape(
    struct mz_grid *mask, const struct mz_grid *silhouette);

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
