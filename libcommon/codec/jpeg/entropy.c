/* Decodes the coefficients of one block, in sequential and progressive scans.
 */
#include "codec/jpeg/decoder.h"

#include "codec/checksum.h"

/* The magnitude of a coefficient must fit in an int16_t. */
#define MAX_MAGNITUDE_BITS 15U

/* An AC symbol is a run of zeros and the size of the number after them. With a
 * size of 0, this run stands for 16 zeros, and any other ends the band. */
#define LONGEST_RUN 15U

const uint8_t mz_jpeg_zigzag[MZ_JPEG_BLOCK_SIZE] = { 0, 1, 8, 16, 9, 2, 3, 10,
	17, 24, 32, 25, 18, 11, 4, 5, 12, 19, 26, 33, 40, 48, 41, 34, 27, 20,
	13, 6, 7, 14, 21, 28, 35, 42, 49, 56, 57, 50, 43, 36, 29, 22, 15, 23,
	30, 37, 44, 51, 58, 59, 52, 45, 38, 31, 39, 46, 53, 60, 61, 54, 47, 55,
	62, 63 };

/* Takes a byte of data, or returns -1 where the data stops. It undoes byte
 * stuffing, by which 0xFF is stored as 0xFF 0x00. */
static int
take_byte(struct mz_source *source)
{
	if (mz_source_peek(source) != MZ_JPEG_PREFIX)
		return mz_source_byte(source);
	for (;;) {
		const struct mz_text ahead = mz_source_ahead(source, 2);

		if (ahead.len < 2)
			return -1;
		if (ahead.at[1] == 0) {
			source->pos += 2;
			return MZ_JPEG_PREFIX;
		}
		if ((uint8_t)ahead.at[1] != MZ_JPEG_PREFIX)
			return -1;
		source->pos++;
	}
}

/* Leaves at least 32 bits in the word, which must have had fewer. It takes four
 * bytes at once, if they are buffered and none is 0xFF. */
static void
refill(struct mz_jpeg_bits *bits)
{
	const uint32_t each_byte = (uint32_t)(MZ_EACH_BYTE >> 32);
	struct mz_source *source = bits->source;
	const uint32_t four = source->held.len - source->pos >= 4 ?
	    mz_load_big32(source->held.data + source->pos) :
	    UINT32_MAX;

	if (((~four - each_byte) & four & each_byte * 0x80) == 0) {
		source->pos += 4;
		bits->word |= (uint64_t)four << (32 - bits->count);
		bits->count += 32;
	}
	while (bits->count < 32) {
		const int byte = take_byte(source);

		bits->count += 8;
		if (byte < 0)
			bits->padding += 8;
		else
			bits->word |= (uint64_t)byte << (64 - bits->count);
	}
}

/* Drops bits that have been peeked at. */
static inline void
drop_bits(struct mz_jpeg_bits *bits, unsigned count)
{
	bits->word <<= count;
	bits->count -= count;
}

/* Returns the next bits, from none to 16, without taking them. */
static inline uint32_t
peek_bits(struct mz_jpeg_bits *bits, unsigned count)
{
	if (bits->count < count)
		refill(bits);
	return (uint32_t)(bits->word >> 1 >> (63 - count));
}

/* Finds the code that 16 bits begin with, if it is not a short one. The length
 * is 0 if there is none. */
static struct mz_jpeg_code
long_code(const struct mz_jpeg_huffman *table, uint32_t bits)
{
	for (uint8_t length = MZ_JPEG_SHORT_CODE + 1;
	     length <= MZ_JPEG_LONGEST_CODE; length++) {
		const struct mz_jpeg_code_range *range = &table->ranges[length];
		const uint32_t rank =
		    (bits >> (MZ_JPEG_LONGEST_CODE - length)) -
		    range->first_code;

		if (rank < range->count)
			return (struct mz_jpeg_code){ length,
				table->symbols[range->first_symbol + rank] };
	}
	return (struct mz_jpeg_code){ 0, 0 };
}

/* Takes a Huffman code. It returns false if the table has no such code. */
static inline bool
take_symbol(struct mz_jpeg_bits *bits, const struct mz_jpeg_huffman *table,
    unsigned *symbol)
{
	const uint32_t next = peek_bits(bits, MZ_JPEG_LONGEST_CODE);
	struct mz_jpeg_code code = table->short_codes[next >>
	    (MZ_JPEG_LONGEST_CODE - MZ_JPEG_SHORT_CODE)];

	if (code.length == 0)
		code = long_code(table, next);
	drop_bits(bits, code.length);
	*symbol = code.symbol;
	return code.length > 0;
}

static inline uint32_t
take_bits(struct mz_jpeg_bits *bits, unsigned count)
{
	const uint32_t value = peek_bits(bits, count);

	drop_bits(bits, count);
	return value;
}

/* Takes a number whose magnitude has `size` bits. The lower half of the codes
 * stands for the negative ones. */
static inline int32_t
take_signed(struct mz_jpeg_bits *bits, unsigned size)
{
	const int32_t code = (int32_t)take_bits(bits, size);
	const int32_t largest = (INT32_C(1) << size) - 1;

	return code - (2 * code < largest) * largest;
}

static bool
take_dc(
    struct mz_jpeg_scan *scan, struct mz_jpeg_member *member, int16_t *block)
{
	unsigned size;
	int32_t value;

	if (!take_symbol(&scan->bits, member->dc_table, &size) ||
	    size > MAX_MAGNITUDE_BITS)
		return false;
	member->dc_predictor += take_signed(&scan->bits, size);
	value = member->dc_predictor * (INT32_C(1) << scan->low_bit);
	if (value < INT16_MIN || value > INT16_MAX)
		return false;
	block[0] = (int16_t)value;
	return true;
}

/* Skips `zeros` coefficients that are still zero, and returns the index of the
 * next such, or one past the band. Each nonzero coefficient on the way takes a
 * correction bit. */
static unsigned
refine_past_zeros(
    struct mz_jpeg_scan *scan, int16_t *block, unsigned at, unsigned zeros)
{
	const int32_t step = INT32_C(1) << scan->low_bit;

	for (; at <= scan->last; at++) {
		int16_t *value = &block[mz_jpeg_zigzag[at]];

		if (*value != 0) {
			const int32_t bit = (int32_t)take_bits(&scan->bits, 1);

			*value = (int16_t)(*value +
			    bit * (*value > 0 ? step : -step));
		} else if (zeros-- == 0) {
			break;
		}
	}
	return at;
}

/* Takes the first bits of a block's AC coefficients, or one more bit of each.
 * An end-of-band run does not count this block. */
static bool
take_ac(struct mz_jpeg_scan *scan, const struct mz_jpeg_huffman *table,
    int16_t *block)
{
	const unsigned last = scan->last, low_bit = scan->low_bit;
	const bool refines = scan->refines;

	for (unsigned at = MZ_MAX(scan->first, 1); at <= last; at++) {
		unsigned symbol, run, size;
		int32_t value;

		if (!take_symbol(&scan->bits, table, &symbol))
			return false;
		run = symbol / 16;
		size = symbol % 16;
		if (size == 0 && run != LONGEST_RUN) {
			scan->eob_run = (UINT32_C(1) << run) - 1 +
			    take_bits(&scan->bits, run);
			if (refines)
				refine_past_zeros(
				    scan, block, at, MZ_JPEG_BLOCK_SIZE);
			break;
		}
		if (refines) {
			value = take_signed(&scan->bits, size);
			at = refine_past_zeros(scan, block, at, run);
			if (at > last || size > 1)
				return false;
		} else {
			at += run;
			if (at > last || size + low_bit > MAX_MAGNITUDE_BITS)
				return false;
			value = take_signed(&scan->bits, size);
		}
		block[mz_jpeg_zigzag[at]] =
		    (int16_t)(value * (INT32_C(1) << low_bit));
	}
	return true;
}

bool
mz_jpeg_take_block(
    struct mz_jpeg_scan *scan, struct mz_jpeg_member *member, int16_t *block)
{
	if (scan->eob_run > 0) {
		scan->eob_run--;
		if (scan->refines)
			refine_past_zeros(
			    scan, block, scan->first, MZ_JPEG_BLOCK_SIZE);
		return true;
	}
	if (scan->first == 0 && scan->refines) {
		const int32_t bit = (int32_t)take_bits(&scan->bits, 1);

		block[0] = (int16_t)(block[0] + (bit << scan->low_bit));
		return true;
	}
	return (scan->first > 0 || take_dc(scan, member, block)) &&
	    take_ac(scan, member->ac_table, block);
}
