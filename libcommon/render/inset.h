/* render/inset.h: draws a maze as corridors that stand apart from one another,
 * which is what makes a weave's crossings plain. */
#ifndef MZ_RENDER_INSET_H
#define MZ_RENDER_INSET_H

#include "render/figure.h"
#include "render/path.h"

/* This takes the place of the walls and the heat. */
void mz_draw_inset(struct mz_path *path, const struct mz_figure *figure);

#endif
