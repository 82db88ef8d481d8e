/* render/image/smooth.h: images of mazes whose lines do not keep to rows and
 * columns of pixels: those with a graph, and any that is inset or whose ends
 * have labels of the user's. */
#ifndef MZ_RENDER_IMAGE_SMOOTH_H
#define MZ_RENDER_IMAGE_SMOOTH_H

#include "render/render.h"

static inline bool
mz_needs_smooth_image(
    const struct mz_render_options *options, const struct mz_maze *maze)
{
	return maze->graph != NULL || options->inset ||
	    options->start_label != NULL || options->goal_label != NULL;
}

bool mz_render_smooth_png(
    struct mz_render *render, const struct mz_drawing *drawing);
bool mz_render_smooth_pbm(
    struct mz_render *render, const struct mz_drawing *drawing);

#endif
