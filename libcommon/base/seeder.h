/* base/seeder.h: seeds a generator for each of a run of consecutive numbers.
 *
 * Seeding is one long chain of multiplications, each waiting on the last. This
 * works on several seeds' chains at once, and gives just what mz_random_seed()
 * would. It is in random.c. */
#ifndef MZ_BASE_SEEDER_H
#define MZ_BASE_SEEDER_H

#include "base/random.h"

#define MZ_SEEDS_AT_ONCE 16U

/* A seeder starts out zeroed. */
struct mz_seeder {
	uint64_t expected; /* one more than the last number asked for */

	/* If these are ready, each column is the state for a number from
	 * `first` on. */
	bool is_ready;
	uint64_t first;
	uint32_t states[MZ_RANDOM_BATCH * MZ_SEEDS_AT_ONCE];
};

/* Any seed will do, and the seeder may be NULL. */
bool mz_seeder_seed(struct mz_seeder *seeder, struct mz_random *random,
    const struct mz_seed *seed, struct mz_error *err);

#endif
