/* gen/carve/random_bits.h: draws cut into small pieces, lowest bits first. */
#ifndef MZ_GEN_CARVE_RANDOM_BITS_H
#define MZ_GEN_CARVE_RANDOM_BITS_H

#include "base/random.h"

/* Set the generator and zero the rest. */
struct mz_random_bits {
	struct mz_random *random;
	uint32_t word, left;
};

/* `count` must be the same on every call, and 1, 2, 4 or 8. */
static inline unsigned
mz_take_bits(struct mz_random_bits *bits, unsigned count)
{
	unsigned value;

	if (bits->left == 0) {
		bits->word = mz_random_next(bits->random);
		bits->left = 32;
	}
	value = bits->word & ((1U << count) - 1);
	bits->word >>= count;
	bits->left -= count;
	return value;
}

#endif
