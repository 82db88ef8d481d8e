/* codec/exif.h: finds which way up a camera was held, and turns its image. */
#ifndef MZ_CODEC_EXIF_H
#define MZ_CODEC_EXIF_H

#include "codec/image.h"

/* Returns the orientation, from 1 to 8, in Exif data, which may begin with the
 * name that it has in a JPEG. It returns 0 if there is none. Viewers show a
 * picture whose Exif data is damaged, so that is no failure. */
unsigned mz_exif_orientation(const uint8_t *bytes, size_t len);

/* Turns a decoded image to be as a viewer shows it. Our own note says
 * where things are in the stored pixels, so a turned image loses it. */
bool mz_exif_turn(
    struct mz_image *image, unsigned orientation, struct mz_error *err);

#endif
