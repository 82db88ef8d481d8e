/* codec/gif.h: writes an animated GIF that repeats for ever. */
#ifndef MZ_CODEC_GIF_H
#define MZ_CODEC_GIF_H

#include "base/alloc.h"

#define MZ_LZW_CODES 4096U

#define MZ_GIF_LONGEST_SIDE 65535U

/* A frame may use this many colours. The one index that is left over stands for
 * a pixel that has not changed. */
#define MZ_GIF_COLORS 255U

/* Set `out`, `width` and `height`, and zero the rest. */
struct mz_gif {
	struct mz_sink *out;
	uint32_t width, height;

	uint8_t *shown;	      /* the pixels of the last frame */
	uint32_t *dictionary; /* the LZW encoder's hash table */
};

/* Each colour is 0xRRGGBB. Free the GIF whether or not this succeeds. */
bool mz_gif_begin(struct mz_gif *gif, const uint32_t palette[MZ_GIF_COLORS],
    struct mz_error *err);

/* `pixels` has an index for each, row by row. Only the box around those that
 * differ from the last frame is stored, and in it the rest are transparent. The
 * frame stays up for so many hundredths of a second. */
void mz_gif_add_frame(
    struct mz_gif *gif, const uint8_t *pixels, uint16_t delay);
void mz_gif_end(struct mz_gif *gif);
void mz_gif_free(struct mz_gif *gif);

#endif
