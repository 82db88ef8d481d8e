/* import/image/prepare.h: makes the copy of a picture in which its maze is
 * looked for: no larger than its walls need, and without grain. */
#ifndef MZ_IMPORT_IMAGE_PREPARE_H
#define MZ_IMPORT_IMAGE_PREPARE_H

#include "codec/pixels.h"

/* Returns the whole number by which the picture may be reduced. */
uint32_t mz_choose_reduction(const struct mz_pixels *whole);

/* Whether most pixels are nearer to the darkest shade than to the lightest. */
bool mz_is_mostly_dark(const struct mz_pixels *pixels);

/* Fills in a zeroed copy, which the caller frees either way. */
bool mz_prepare_picture(const struct mz_pixels *whole, uint32_t reduction,
    struct mz_pixels *copy, struct mz_error *err);

#endif
