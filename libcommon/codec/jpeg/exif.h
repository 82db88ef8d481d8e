/* codec/jpeg/exif.h: finds which way up a camera was held. */
#ifndef MZ_CODEC_JPEG_EXIF_H
#define MZ_CODEC_JPEG_EXIF_H

#include <stddef.h>
#include <stdint.h>

#define MZ_EXIF_ORIENTATIONS 8U

/* Returns the orientation, from 1 to 8, in a segment that begins with "Exif".
 * It returns 0 if there is none. Viewers show a picture whose Exif data is
 * damaged, so that is no failure. */
unsigned mz_exif_orientation(const uint8_t *bytes, size_t len);

#endif
