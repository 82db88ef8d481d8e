/* codec/jpeg/bits.h: reads the coded data of a scan, highest bit first.
 *
 * The data stops at a marker or at the end of the input, and zeros are read
 * from there on. A caller therefore checks for an overrun only once a block. */
#ifndef MZ_CODEC_JPEG_BITS_H
#define MZ_CODEC_JPEG_BITS_H

#include "codec/jpeg/file.h"

/* A reader starts out zeroed, but for its source. */
struct mz_jpeg_bits {
	struct mz_source *source;
	uint64_t word;	  /* the next bit is the highest */
	unsigned count;	  /* of the bits in the word */
	unsigned padding; /* zeros that were added after the data stopped */
};

/* Leaves at least 32 bits in the word, which must have had fewer. */
void mz_jpeg_bits_refill(struct mz_jpeg_bits *bits);

static inline bool
mz_jpeg_bits_overran(const struct mz_jpeg_bits *bits)
{
	return bits->count < bits->padding;
}

/* Whether all that is unread in the word is the rest of a byte, and zeros. */
static inline bool
mz_jpeg_bits_are_spent(const struct mz_jpeg_bits *bits)
{
	return bits->word << bits->count % 8 == 0;
}

/* Returns the next bits, from none to 16, without taking them. */
static inline uint32_t
mz_jpeg_peek_bits(struct mz_jpeg_bits *bits, unsigned count)
{
	if (bits->count < count)
		mz_jpeg_bits_refill(bits);
	return (uint32_t)(bits->word >> 1 >> (63 - count));
}

/* Drops bits that have been peeked at. */
static inline void
mz_jpeg_drop_bits(struct mz_jpeg_bits *bits, unsigned count)
{
	bits->word <<= count;
	bits->count -= count;
}

static inline uint32_t
mz_jpeg_take_bits(struct mz_jpeg_bits *bits, unsigned count)
{
	const uint32_t value = mz_jpeg_peek_bits(bits, count);

	mz_jpeg_drop_bits(bits, count);
	return value;
}

/* Takes a number whose magnitude has `size` bits. The lower half of the codes
 * stands for the negative ones. */
static inline int32_t
mz_jpeg_take_signed(struct mz_jpeg_bits *bits, unsigned size)
{
	const int32_t code = (int32_t)mz_jpeg_take_bits(bits, size);
	const int32_t largest = (INT32_C(1) << size) - 1;

	return code - (2 * code < largest) * largest;
}

/* Takes a Huffman code. It returns false if the table has no such code. */
static inline bool
mz_jpeg_take_symbol(struct mz_jpeg_bits *bits,
    const struct mz_jpeg_huffman *table, unsigned *symbol)
{
	const uint32_t next = mz_jpeg_peek_bits(bits, MZ_JPEG_LONGEST_CODE);
	struct mz_jpeg_code code = table->short_codes[next >>
	    (MZ_JPEG_LONGEST_CODE - MZ_JPEG_SHORT_CODE)];

	if (code.length == 0)
		code = mz_jpeg_long_code(table, next);
	mz_jpeg_drop_bits(bits, code.length);
	*symbol = code.symbol;
	return code.length > 0;
}

#endif
