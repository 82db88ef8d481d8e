/* render/draw.h: draws a figure on a canvas. */
#ifndef MZ_RENDER_DRAW_H
#define MZ_RENDER_DRAW_H

#include "render/canvas.h"
#include "render/figure.h"

void mz_draw_figure(struct mz_canvas *canvas, const struct mz_figure *figure);

#endif
