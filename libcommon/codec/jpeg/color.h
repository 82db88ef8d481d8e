/* codec/jpeg/color.h: turns a JPEG's components into red, green and blue. */
#ifndef MZ_CODEC_JPEG_COLOR_H
#define MZ_CODEC_JPEG_COLOR_H

#include "codec/jpeg/file.h"

/* Converts one row of pixels, given that row of each component at full size
 * and padded to a whole MZ_JPEG_RUN. Colour profiles are ignored. */
void mz_jpeg_to_rgb(
    const struct mz_jpeg *jpeg, const uint8_t *const *rows, uint8_t *rgb);

#endif
