/* codec/zlib.h: compresses and decompresses zlib streams (RFC 1950), in
 * constant memory. */
#ifndef MZ_CODEC_ZLIB_H
#define MZ_CODEC_ZLIB_H

#include "base/error.h"
#include "base/text.h"

/* No stream unpacks to more than this many times its size. */
#define MZ_MAX_INFLATION 1032U

/* Hands the data to `take` piece by piece, and stops if that returns false,
 * which it must do with an error recorded. The checksum is verified. */
bool mz_inflate(struct mz_text packed, bool (*take)(void *, struct mz_text),
    void *context, struct mz_error *err);

struct mz_deflater;

/* Write failures are left in `out`. The result is NULL if memory is short. */
struct mz_deflater *mz_deflate_begin(struct mz_sink *out, struct mz_error *err);
void mz_deflate(struct mz_deflater *z, struct mz_text data);

/* Ends the stream and frees the deflater. */
void mz_deflate_end(struct mz_deflater *z);

/* deflate.c and inflate.c share the constants and codes of RFC 1951. */

#define MZ_WINDOW 32768U
#define MZ_LONGEST_MATCH 258U
#define MZ_END_OF_BLOCK 256U
#define MZ_FIRST_MATCH_CODE 257U
#define MZ_LITERAL_CODES 286U
#define MZ_DISTANCE_CODES 30U
#define MZ_LENGTH_CODES 19U
#define MZ_LONGEST_CODE 15U

enum mz_block_type { MZ_STORED_BLOCK, MZ_FIXED_BLOCK, MZ_DYNAMIC_BLOCK };

/* The order in which a block lists the lengths of its code-length codes. */
static const uint8_t mz_length_order[MZ_LENGTH_CODES] = { 16, 17, 18, 0, 8, 7,
	9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15 };

/* A code stands for its base plus a number of so many extra bits. */
struct mz_code_range {
	unsigned base, extra;
};

/* Length codes count from 0 here, and not from MZ_FIRST_MATCH_CODE. */
static inline struct mz_code_range
mz_length_range(unsigned code)
{
	if (code < 8)
		return (struct mz_code_range){ code + 3, 0 };
	if (code == 28)
		return (struct mz_code_range){ MZ_LONGEST_MATCH, 0 };
	return (struct mz_code_range){ 3 + ((4 + code % 4) << (code / 4 - 1)),
		code / 4 - 1 };
}

static inline struct mz_code_range
mz_distance_range(unsigned code)
{
	if (code < 4)
		return (struct mz_code_range){ code + 1, 0 };
	return (struct mz_code_range){ 1 + ((2 + code % 2) << (code / 2 - 1)),
		code / 2 - 1 };
}

/* Assigns the canonical Huffman code of each symbol, bit-reversed, as DEFLATE
 * stores it. Returns how many codes of the greatest length are left unused,
 * which is negative if the lengths ask for more codes than exist. */
static inline long
mz_assign_codes(const uint8_t *lengths, size_t count, uint16_t *codes)
{
	unsigned next = 0;

	for (unsigned len = 1; len <= MZ_LONGEST_CODE; len++) {
		next *= 2;
		for (size_t symbol = 0; symbol < count; symbol++) {
			unsigned reversed = 0;

			if (lengths[symbol] != len)
				continue;
			for (unsigned bit = 0; bit < len; bit++)
				reversed = reversed << 1 | (next >> bit & 1);
			codes[symbol] = (uint16_t)reversed;
			next++;
		}
	}
	return (1L << MZ_LONGEST_CODE) - (long)next;
}

#endif
