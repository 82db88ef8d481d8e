/* render/image/png.h: writes an RGB image as a PNG. */
#ifndef MZ_RENDER_IMAGE_PNG_H
#define MZ_RENDER_IMAGE_PNG_H

#include "codec/icon.h"

/* The image must not be empty. Returns false if memory is
 * short or a write has failed. The caller flushes the sink. */
bool mz_put_rgb_png(
    struct mz_sink *out, const struct mz_pixels *pixels, struct mz_error *err);
bool mz_put_icon_png(
    struct mz_sink *out, const struct mz_icon *icon, struct mz_error *err);

#endif
