/* render/picture/image.h: what more than one renderer needs. */
#ifndef MZ_RENDER_PICTURE_IMAGE_H
#define MZ_RENDER_PICTURE_IMAGE_H

#include "render/picture/raster.h"
#include "render/render.h"

static inline struct mz_text
mz_title_of(const struct mz_render *render)
{
	return mz_text_of(render->options->title ? render->options->title : "");
}

/* Everything that the options allow. */
struct mz_figure_options mz_figure_options(
    const struct mz_render_options *options);

/* Makes the raster for a PNG or PBM, and has `write` spell it. `note` is what
 * lets it be read back exactly (see MZ_IMAGE_NOTE), or empty. */
bool mz_render_image(struct mz_render *render, const struct mz_maze *maze,
    void (*write)(struct mz_render *, struct mz_raster *, struct mz_text note));

/* The current row at a bit a pixel, the first in the top bit, set where white.
 */
void mz_pack_row(const struct mz_raster *raster, uint8_t *bits);

/* Writes each row, a position at a time, with its end's marker from `markers`
 * (start, then goal) unless the gaps in the border tell the ends; else with
 * '\0'. */
bool mz_render_positions(struct mz_render *render, const struct mz_maze *maze,
    const char markers[2],
    void (*put)(struct mz_sink *, struct mz_pos, bool open, char marker));

#endif
