/* gen/mask/outline.h: the shapes that --shape names. */
#ifndef MZ_GEN_MASK_OUTLINE_H
#define MZ_GEN_MASK_OUTLINE_H

#include "maze/tiling.h"

struct mz_named_shape {
	const char *name, *about;
	enum mz_figure_shape shape;
};

extern const struct mz_named_shape mz_named_shapes[];

/* Makes a mask of the shape, in its true proportions. */
bool mz_mask_of_shape(
    struct mz_grid *mask, enum mz_figure_shape shape, struct mz_error *err);

#endif
