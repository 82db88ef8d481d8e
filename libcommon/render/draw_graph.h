/* render/draw_graph.h: draws the parts of a figure whose maze has a graph. */
#ifndef MZ_RENDER_DRAW_GRAPH_H
#define MZ_RENDER_DRAW_GRAPH_H

#include "render/figure.h"
#include "render/path.h"

void mz_draw_cell_heat(struct mz_path *path, const struct mz_figure *figure);
void mz_draw_cell_walls(struct mz_path *path, const struct mz_figure *figure);
void mz_draw_cell_route(struct mz_path *path, const struct mz_figure *figure);

/* Draws the stairs, and numbers the floors. */
void mz_draw_floors(struct mz_path *path, const struct mz_figure *figure);

#endif
