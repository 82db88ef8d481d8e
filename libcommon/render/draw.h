/* render/draw.h: draws a figure on a canvas. */
#ifndef MZ_RENDER_DRAW_H
#define MZ_RENDER_DRAW_H

#include "render/figure.h"
#include "render/path.h"

/* A symbol's label has this size for a radius of 1. */
#define MZ_SYMBOL_TYPE 1.4

void mz_draw_figure(struct mz_canvas *canvas, const struct mz_figure *figure);

/* Draws one symbol by itself. A label under `least_type` is left out. */
void mz_draw_symbol(struct mz_path *path, const struct mz_symbol *symbol,
    struct mz_point at, double radius, double least_type);

#endif
