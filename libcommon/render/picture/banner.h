/* render/picture/banner.h: an image's title, set in a TrueType font. */
#ifndef MZ_RENDER_PICTURE_BANNER_H
#define MZ_RENDER_PICTURE_BANNER_H

#include "render/render.h"

/* Paints the title, at a size that suits a picture so wide, if the user gave a
 * font or the font of dots will not do. Otherwise the banner is left with no
 * pixels. Release those with mz_free(). */
bool mz_paint_banner(
    const struct mz_render *render, uint64_t width, struct mz_coverage *banner);

#endif
