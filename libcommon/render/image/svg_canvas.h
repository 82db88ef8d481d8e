/* render/image/svg_canvas.h: a canvas that writes SVG elements.
 * They have plain attributes and no style sheet, so that any program shows them
 * alike. */
#ifndef MZ_RENDER_IMAGE_SVG_CANVAS_H
#define MZ_RENDER_IMAGE_SVG_CANVAS_H

#include "render/canvas.h"

struct mz_svg_canvas {
	struct mz_canvas canvas;
	struct mz_sink *out;
};

struct mz_svg_canvas mz_svg_canvas_on(struct mz_sink *out);

/* Writes text as ASCII. What XML cannot hold, and what a terminal might obey,
 * is replaced. */
void mz_put_xml(struct mz_sink *out, struct mz_text text);

/* Opens a picture whose size is given in pixels, and has `scale` of its own
 * units to each. `pixel_size` is as in struct mz_render_options. */
void mz_put_svg_tag(
    struct mz_sink *out, struct mz_point size, double scale, double pixel_size);

#endif
