/* codec/lzw.h: unpacks the LZW codes of a GIF, a byte at a time. */
#ifndef MZ_CODEC_LZW_H
#define MZ_CODEC_LZW_H

#include "base/sink.h"

#define MZ_LZW_CODES 4096U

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

#endif
