/* gen/random_bits.h: draws cut into small pieces, lowest bits first. */
#ifndef MZ_GEN_RANDOM_BITS_H
#define MZ_GEN_RANDOM_BITS_H

#include "base/random.h"

/* Set the generator and zero the rest. */
struct mz_random_bits {
	struct mz_random *random;
	uint32_t bits, left;
};

/* `count` must be the same on every call, and 1, 2, 4 or 8. */
static inline unsigned
mz_take_bits(struct mz_random_bits *coins, unsigned count)
{
	unsigned value;

	if (coins->left == 0) {
		coins->bits = mz_random_next(coins->random);
		coins->left = 32;
	}
	value = coins->bits & ((1U << count) - 1);
	coins->bits >>= count;
	coins->left -= count;
	return value;
}

#endif
