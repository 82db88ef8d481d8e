/* render/image/banner.h: an image's words, set in a TrueType font. */
#ifndef MZ_RENDER_IMAGE_BANNER_H
#define MZ_RENDER_IMAGE_BANNER_H

#include "render/render.h"

/* Whether a text is to be set in these fonts, which may be NULL, and not in
 * dots. It is if the user gave a font that has it, or if dots will not do and a
 * font can be found. After a failure it is not. */
bool mz_wants_font(
    struct mz_typeset *set, struct mz_text text, struct mz_error *err);

/* Paints the title, at a size that suits a picture so wide, if it wants a font.
 * Otherwise the banner is left with no pixels. Release those with mz_free(). */
bool mz_paint_banner(
    const struct mz_render *render, uint64_t width, struct mz_coverage *banner);

#endif
