/* codec/jpeg/compose.h: makes the picture that a viewer shows. */
#ifndef MZ_CODEC_JPEG_COMPOSE_H
#define MZ_CODEC_JPEG_COMPOSE_H

#include "codec/jpeg/file.h"
#include "codec/pixels.h"

/* Stretches a component to the size of the image. */

/* Every component's plane must hold all its samples. The pixels must be empty,
 * and stay so after a failure. */
bool mz_jpeg_compose(const struct mz_jpeg *jpeg, struct mz_pixels *pixels);

#endif
