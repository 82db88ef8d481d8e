/* render/draw.h: draws a figure on a canvas. */
#ifndef MZ_RENDER_DRAW_H
#define MZ_RENDER_DRAW_H

#include "render/canvas.h"
#include "render/figure.h"

void mz_draw_figure(struct mz_canvas *canvas, const struct mz_figure *figure);

/* These draw its parts, from the bottom up. */
void mz_draw_floor(
    struct mz_path *path, const struct mz_figure *figure, unsigned color);
void mz_draw_heat(struct mz_path *path, const struct mz_figure *figure);
void mz_draw_walls(struct mz_path *path, const struct mz_figure *figure);
void mz_draw_route(struct mz_path *path, const struct mz_figure *figure);

/* Draws corridors that stand apart from one another, which is what makes a
 * weave's crossings plain. This takes the place of the walls and the heat. */
void mz_draw_inset(struct mz_path *path, const struct mz_figure *figure);

/* These draw the parts of a maze with a graph. The last marks the stairs and
 * the wrapped passages, and numbers the floors. */
void mz_trace_cell(
    struct mz_path *path, const struct mz_figure *figure, struct mz_pos place);
void mz_draw_cell_heat(struct mz_path *path, const struct mz_figure *figure);
void mz_draw_cell_walls(struct mz_path *path, const struct mz_figure *figure);
void mz_draw_rim(struct mz_path *path, const struct mz_figure *figure);
void mz_draw_cell_route(struct mz_path *path, const struct mz_figure *figure);
void mz_draw_links(struct mz_path *path, const struct mz_figure *figure);

/* Whether all stairs and wrapped passages have room for their letters. */
bool mz_links_are_lettered(const struct mz_figure *figure);

#endif
