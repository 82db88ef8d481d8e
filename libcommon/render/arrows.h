/* render/arrows.h: arrows at a figure's entrances, and the room that the whole
 * figure takes. */
#ifndef MZ_RENDER_ARROWS_H
#define MZ_RENDER_ARROWS_H

#include "render/figure.h"
#include "render/path.h"

/* Draws an end as an arrow, and returns false if it is to be a disc instead. */
bool mz_draw_arrow(struct mz_path *path, const struct mz_figure *figure,
    const struct mz_symbol *end);

/* Returns a box around all that is drawn, without a mask's empty margin. */
struct mz_extent mz_figure_extent(const struct mz_figure *figure);

#endif
