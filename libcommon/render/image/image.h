/* render/image/image.h: what the PNG and PBM renderers share. */
#ifndef MZ_RENDER_IMAGE_IMAGE_H
#define MZ_RENDER_IMAGE_IMAGE_H

#include "render/image/raster.h"

enum mz_image_kind { MZ_PALETTE_IMAGE, MZ_BITMAP_IMAGE };

/* Whether an image of a square maze has its ends, pickups, quest and
 * measurements drawn on it. If not, it is plain data. */
bool mz_image_shows_symbols(const struct mz_render_options *options,
    const struct mz_drawing *drawing, const struct mz_figure *figure,
    enum mz_image_kind kind);

/* Lays an image out. The raster must be zeroed. Free it and the figure whether
 * or not this succeeds. */
bool mz_image_init(const struct mz_render *render,
    const struct mz_drawing *drawing, enum mz_image_kind kind,
    struct mz_figure *figure, struct mz_raster *raster);

/* Whether there is the outside of a shape, or a post that stands alone. */
bool mz_hides_some_wall(const struct mz_figure *figure);

/* Sets up the raster, and calls `write` to encode it. The note is what lets the
 * image be read back exactly (see MZ_IMAGE_NOTE). */
bool mz_render_image(struct mz_render *render, const struct mz_drawing *drawing,
    enum mz_image_kind kind,
    void (*write)(struct mz_render *, struct mz_raster *, struct mz_text note));

/* Writes all that comes before a PBM's rows. An empty note is left out. */
void mz_put_pbm_header(
    struct mz_sink *out, uint32_t width, uint32_t height, struct mz_text note);

/* Packs the current row of a black-and-white raster at a bit a pixel. The first
 * pixel is the top bit, and a bit is set for white. */
void mz_pack_row(const struct mz_raster *raster, uint8_t *bits);

#endif
