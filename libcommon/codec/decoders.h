/* codec/decoders.h: the decoders behind mz_decode_image().
 *
 * A decoder checks its own signature, and then fills image->light,
 * image->pixels or both. Failures go to the source's error.
 */
#ifndef MZ_CODEC_DECODERS_H
#define MZ_CODEC_DECODERS_H

#include "codec/image.h"

bool mz_decode_png(struct mz_source *source, struct mz_image *image);
bool mz_decode_pbm(struct mz_source *source, struct mz_image *image);

/* Whether a Netpbm image comes next, and not some text that happens to begin
 * like one. It takes nothing from the source. */
bool mz_netpbm_is_next(struct mz_source *source);

#endif
