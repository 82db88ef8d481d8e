/* render/draw.h: draws a figure on a canvas. */
#ifndef MZ_RENDER_DRAW_H
#define MZ_RENDER_DRAW_H

#include "render/canvas.h"
#include "render/figure.h"

/* A symbol's label has this size for a radius of 1. */
#define MZ_SYMBOL_FONT_SIZE 1.4

void mz_draw_figure(struct mz_canvas *canvas, const struct mz_figure *figure);

/* Draws one symbol by itself. A label under `least_font_size` is left out. */
void mz_draw_symbol(struct mz_path *path, const struct mz_symbol *symbol,
    struct mz_point at, double radius, double least_font_size);

/* Draws corridors that stand apart from one another, which is what makes a
 * weave's crossings plain. This takes the place of the walls and the heat. */
void mz_draw_inset(struct mz_path *path, const struct mz_figure *figure);

/* These draw the parts of a maze with a graph. The last marks the stairs and
 * the wrapped passages, and numbers the floors. */
void mz_draw_cell_heat(struct mz_path *path, const struct mz_figure *figure);
void mz_draw_cell_walls(struct mz_path *path, const struct mz_figure *figure);
void mz_draw_cell_route(struct mz_path *path, const struct mz_figure *figure);
void mz_draw_links(struct mz_path *path, const struct mz_figure *figure);

#endif
