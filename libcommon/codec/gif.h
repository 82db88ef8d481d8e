/* codec/gif.h: writes an animated GIF that repeats for ever, and decodes the
 * LZW compression that GIF uses. */
#ifndef MZ_CODEC_GIF_H
#define MZ_CODEC_GIF_H

#include "base/alloc.h"

#define MZ_LZW_CODES 4096U

/* An LZW decoder that is fed a byte at a time. */
struct mz_lzw {
	bool ended; /* the end code has come, and later bytes are ignored */

	unsigned clear; /* this code resets the table; those below are values */
	unsigned next;	/* the first code that has no string yet */
	unsigned previous; /* the last code, or `clear` if there was none */
	unsigned width;	   /* of the next code, in bits */
	uint32_t bits;
	unsigned bit_count;

	/* A code's string is that of its prefix, and then its last value. */
	struct mz_lzw_string {
		uint16_t prefix, len;
		uint8_t first, last;
	} strings[MZ_LZW_CODES];
};

/* Each value has `depth` bits, from 2 to 8. */
void mz_lzw_begin(struct mz_lzw *lzw, unsigned depth);

/* Adds to `out` the values of the codes that this byte completes, until `out`
 * holds `wanted` or more. Returns false at a code that stands for nothing. */
bool mz_lzw_feed(
    struct mz_lzw *lzw, uint8_t byte, struct mz_sink *out, size_t wanted);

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
