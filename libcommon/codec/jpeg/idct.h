/* codec/jpeg/idct.h: the inverse discrete cosine transform, in integers. */
#ifndef MZ_CODEC_JPEG_IDCT_H
#define MZ_CODEC_JPEG_IDCT_H

#include "codec/jpeg/file.h"

/* Turns a block of quantized coefficients into 8 rows of 8 samples, which lie
 * `stride` bytes apart. No coefficients or steps can make it overflow. */
void mz_jpeg_idct(const int16_t *block,
    const struct mz_jpeg_quantizer *quantizer, uint8_t *samples, size_t stride);

#endif
