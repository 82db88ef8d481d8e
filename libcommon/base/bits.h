/* base/bits.h: word tricks that give the same result on either byte order. */
#ifndef MZ_BASE_BITS_H
#define MZ_BASE_BITS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/compiler.h"

#define MZ_EVEN_BITS UINT64_C(0x5555555555555555)
#define MZ_ODD_BITS UINT64_C(0xAAAAAAAAAAAAAAAA)
#define MZ_EACH_BYTE UINT64_C(0x0101010101010101)

static inline unsigned
mz_popcount(uint64_t word)
{
	word -= word >> 1 & MZ_EVEN_BITS;
	word = (word & MZ_EACH_BYTE * 0x33) + (word >> 2 & MZ_EACH_BYTE * 0x33);
	word = (word + (word >> 4)) & MZ_EACH_BYTE * 0x0F;
	return (unsigned)(word * MZ_EACH_BYTE >> 56);
}

/* The index of the lowest set bit. The word must not be zero. */
static inline unsigned
mz_lowest_bit(uint64_t word)
{
#if MZ_BUILTINS
	return (unsigned)__builtin_ctzll(word);
#else
	return mz_popcount(~word & (word - 1));
#endif
}

/* How many bits the number needs. It must not be zero. */
static inline unsigned
mz_bit_length(uint64_t word)
{
#if MZ_BUILTINS
	return 64 - (unsigned)__builtin_clzll(word);
#else
	for (unsigned shift = 1; shift < 64; shift *= 2)
		word |= word >> shift;
	return mz_popcount(word);
#endif
}

static inline uint32_t
mz_abs_diff(uint32_t a, uint32_t b)
{
	return MZ_MAX(a, b) - MZ_MIN(a, b);
}

/* Eight bytes as a word, the first in the lowest bits. */
static inline uint64_t
mz_load64(const void *from)
{
	const uint8_t *b = from;

	return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 |
	    (uint64_t)b[3] << 24 | (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 |
	    (uint64_t)b[6] << 48 | (uint64_t)b[7] << 56;
}

static inline void
mz_store64(void *to, uint64_t word)
{
	uint8_t *b = to;

	b[0] = (uint8_t)word;
	b[1] = (uint8_t)(word >> 8);
	b[2] = (uint8_t)(word >> 16);
	b[3] = (uint8_t)(word >> 24);
	b[4] = (uint8_t)(word >> 32);
	b[5] = (uint8_t)(word >> 40);
	b[6] = (uint8_t)(word >> 48);
	b[7] = (uint8_t)(word >> 56);
}

/* Byte i, which must be 0 or 1, becomes bit i. No two partial products share a
 * bit, so nothing carries. */
static inline uint64_t
mz_bytes_to_bits(uint64_t bytes)
{
	return bytes * UINT64_C(0x0102040810204080) >> 56;
}

/* Swaps the set bits of `mask` with the bits `by` places above them. */
static inline uint64_t
mz_swap_bits(uint64_t word, uint64_t mask, unsigned by)
{
	uint64_t differ = (word ^ word >> by) & mask;

	return word ^ differ ^ differ << by;
}

/* Bit 8i + j becomes bit 8j + i. */
static inline uint64_t
mz_transpose(uint64_t word)
{
	word = mz_swap_bits(word, UINT64_C(0x00AA00AA00AA00AA), 7);
	word = mz_swap_bits(word, UINT64_C(0x0000CCCC0000CCCC), 14);
	return mz_swap_bits(word, UINT64_C(0x00000000F0F0F0F0), 28);
}

static inline bool
mz_bit(const uint64_t *words, uint64_t index)
{
	return words[index / 64] >> index % 64 & 1;
}

static inline void
mz_bit_set(uint64_t *words, uint64_t index)
{
	words[index / 64] |= UINT64_C(1) << index % 64;
}

static inline void
mz_bit_clear(uint64_t *words, uint64_t index)
{
	words[index / 64] &= ~(UINT64_C(1) << index % 64);
}

/* These two get and set an item in an array of two-bit values, 32 to a word. */
static inline unsigned
mz_pair(const uint64_t *words, uint64_t index)
{
	return words[index / 32] >> index % 32 * 2 & 3;
}

static inline void
mz_pair_set(uint64_t *words, uint64_t index, unsigned value)
{
	uint64_t shift = index % 32 * 2;

	words[index / 32] = (words[index / 32] & ~(UINT64_C(3) << shift)) |
	    (uint64_t)value << shift;
}

/* Scrambles a word for a hash, so that each bit depends on all the others. */
static inline uint64_t
mz_mix_bits(uint64_t word)
{
	word = (word ^ word >> 32) * UINT64_C(0x9E3779B97F4A7C15);
	word = (word ^ word >> 29) * UINT64_C(0xD1B54A32D192ED03);
	return word ^ word >> 32;
}

#endif
