#include "codec/jpeg/blocks.h"

/* The magnitude of a coefficient must fit in an int16_t. */
#define MAX_MAGNITUDE_BITS 15U

/* An AC symbol is a run of zeros and the size of the number after them. With a
 * size of 0, this run stands for 16 zeros, and any other ends the band. */
#define LONGEST_RUN 15U

static bool
take_dc(
    struct mz_jpeg_scan *scan, struct mz_jpeg_member *member, int16_t *block)
{
	unsigned size;
	int32_t value;

	if (!mz_jpeg_take_symbol(&scan->bits, member->dc_table, &size) ||
	    size > MAX_MAGNITUDE_BITS)
		return false;
	member->last_dc += mz_jpeg_take_signed(&scan->bits, size);
	value = member->last_dc * (INT32_C(1) << scan->low_bit);
	if (value < INT16_MIN || value > INT16_MAX)
		return false;
	block[0] = (int16_t)value;
	return true;
}

/* Takes the number of blocks, after this one, that an end of band covers. */
static uint32_t
take_empty_bands(struct mz_jpeg_bits *bits, unsigned run)
{
	return (UINT32_C(1) << run) - 1 + mz_jpeg_take_bits(bits, run);
}

static bool
take_ac(struct mz_jpeg_scan *scan, const struct mz_jpeg_huffman *table,
    int16_t *block)
{
	const unsigned last = scan->last, low_bit = scan->low_bit;

	for (unsigned at = MZ_MAX(scan->first, 1); at <= last; at++) {
		unsigned symbol, run, size;

		if (!mz_jpeg_take_symbol(&scan->bits, table, &symbol))
			return false;
		run = symbol / 16;
		size = symbol % 16;
		if (size == 0 && run != LONGEST_RUN) {
			scan->empty_bands = take_empty_bands(&scan->bits, run);
			break;
		}
		at += run;
		if (at > last || size + low_bit > MAX_MAGNITUDE_BITS)
			return false;
		block[mz_jpeg_zigzag[at]] =
		    (int16_t)(mz_jpeg_take_signed(&scan->bits, size) *
			(INT32_C(1) << low_bit));
	}
	return true;
}

/* Passes that many zeros, and returns the place of the next one, or a place
 * past the band. Each other coefficient on the way takes one more bit. */
static unsigned
refine_past_zeros(
    struct mz_jpeg_scan *scan, int16_t *block, unsigned at, unsigned zeros)
{
	const int32_t step = INT32_C(1) << scan->low_bit;

	for (; at <= scan->last; at++) {
		int16_t *value = &block[mz_jpeg_zigzag[at]];

		if (*value != 0) {
			const int32_t bit =
			    (int32_t)mz_jpeg_take_bits(&scan->bits, 1);

			*value = (int16_t)(*value +
			    bit * (*value > 0 ? step : -step));
		} else if (zeros-- == 0) {
			break;
		}
	}
	return at;
}

static void
refine_rest(struct mz_jpeg_scan *scan, int16_t *block, unsigned at)
{
	refine_past_zeros(scan, block, at, MZ_JPEG_BLOCK_SIZE);
}

static bool
refine_ac(struct mz_jpeg_scan *scan, const struct mz_jpeg_huffman *table,
    int16_t *block)
{
	for (unsigned at = scan->first; at <= scan->last; at++) {
		unsigned symbol, run, size;
		int32_t sign;

		if (!mz_jpeg_take_symbol(&scan->bits, table, &symbol))
			return false;
		run = symbol / 16;
		size = symbol % 16;
		if (size == 0 && run != LONGEST_RUN) {
			scan->empty_bands = take_empty_bands(&scan->bits, run);
			refine_rest(scan, block, at);
			break;
		}
		sign = mz_jpeg_take_signed(&scan->bits, size);
		at = refine_past_zeros(scan, block, at, run);
		if (size > 1 || at > scan->last)
			return false;
		block[mz_jpeg_zigzag[at]] =
		    (int16_t)(sign * (INT32_C(1) << scan->low_bit));
	}
	return true;
}

bool
mz_jpeg_sequential_block(
    struct mz_jpeg_scan *scan, struct mz_jpeg_member *member, int16_t *block)
{
	if (!take_dc(scan, member, block))
		return false;
	return take_ac(scan, member->ac_table, block) && scan->empty_bands == 0;
}

bool
mz_jpeg_progressive_block(
    struct mz_jpeg_scan *scan, struct mz_jpeg_member *member, int16_t *block)
{
	if (scan->first == 0 && !scan->refines)
		return take_dc(scan, member, block);
	if (scan->first == 0) {
		const uint32_t bit = mz_jpeg_take_bits(&scan->bits, 1);

		block[0] =
		    (int16_t)(block[0] + (int32_t)(bit << scan->low_bit));
		return true;
	}
	if (scan->empty_bands > 0) {
		scan->empty_bands--;
		if (scan->refines)
			refine_rest(scan, block, scan->first);
		return true;
	}
	if (scan->refines)
		return refine_ac(scan, member->ac_table, block);
	return take_ac(scan, member->ac_table, block);
}
