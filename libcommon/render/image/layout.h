/* render/image/layout.h: one figure between its title and its caption. */
#ifndef MZ_RENDER_IMAGE_LAYOUT_H
#define MZ_RENDER_IMAGE_LAYOUT_H

#include "render/figure.h"

struct mz_layout {
	double width, height; /* whole numbers */
	double title_size, caption_size, caption_top;
	struct mz_point origin; /* of the figure */
};

/* With `in_pixels`, it leaves room for the letters of the bitmap font. */
struct mz_layout mz_lay_out(const struct mz_figure *figure,
    struct mz_text title, struct mz_text caption, bool in_pixels);

/* Lays out an image. A banner, if it has pixels, takes the place of the title,
 * and widens the image if need be. */
struct mz_layout mz_lay_out_image(const struct mz_figure *figure,
    struct mz_text title, const struct mz_coverage *banner,
    struct mz_text caption);

void mz_draw_title(struct mz_canvas *canvas, const struct mz_layout *layout,
    struct mz_text title);
void mz_draw_caption(struct mz_canvas *canvas, const struct mz_layout *layout,
    struct mz_text caption);

#endif
