/* codec/icon.h: a small image with transparency, such as marks an end. */
#ifndef MZ_CODEC_ICON_H
#define MZ_CODEC_ICON_H

#include "base/point.h"
#include "codec/image.h"

#define MZ_RGBA 4U /* bytes a pixel, of which the last is its opacity */

/* Release `rgba` with mz_free(). */
struct mz_icon {
	uint32_t width, height;
	uint8_t *rgba;
	uint32_t name; /* a checksum, so that equal icons have one name */
};

/* Makes an icon from an image that was decoded with `wants_alpha`. It has no
 * empty margin, and no more pixels than print needs. */
bool mz_icon_init(
    struct mz_icon *icon, struct mz_image *image, struct mz_error *err);

/* Gives the mean colour of a box, which is in the icon's pixels. It is widened
 * to a whole pixel if need be, and what lies past the edge is left out. */
void mz_icon_sample(const struct mz_icon *icon, struct mz_point middle,
    double side, uint8_t rgba[MZ_RGBA]);

#endif
