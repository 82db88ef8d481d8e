/* base/random.h: CPython's random module, draw for draw (MT19937).
 * Seeds keep their mazes only while every caller's draws stay as they are. */
#ifndef MZ_BASE_RANDOM_H
#define MZ_BASE_RANDOM_H

#include "base/bits.h"
#include "base/error.h"
#include "base/text.h"

enum mz_seed_kind { MZ_SEED_NONE, MZ_SEED_NUMBER, MZ_SEED_TEXT };

/* A seed is a whole number of any size, or any text. It starts out zeroed, and
 * the next four functions replace its contents. */
struct mz_seed {
	enum mz_seed_kind kind;
	struct mz_sink spelling; /* a number is in plain decimal */
};

/* Makes a number seed if Python's int() accepts the text, else a text seed. */
bool mz_seed_parse(
    struct mz_seed *seed, struct mz_text text, struct mz_error *err);
bool mz_seed_set(struct mz_seed *seed, enum mz_seed_kind kind,
    struct mz_text spelling, struct mz_error *err);
bool mz_seed_number(
    struct mz_seed *seed, uint64_t number, struct mz_error *err);
bool mz_seed_copy(
    struct mz_seed *seed, const struct mz_seed *from, struct mz_error *err);

bool mz_seed_equals(const struct mz_seed *a, const struct mz_seed *b);

/* Writes the seed as a JSON number, string or null. */
void mz_put_seed_json(struct mz_sink *sink, const struct mz_seed *seed);
void mz_seed_free(struct mz_seed *seed);

#define MZ_RANDOM_BATCH 624U

struct mz_random {
	uint32_t state[MZ_RANDOM_BATCH];
	uint32_t batch[MZ_RANDOM_BATCH]; /* outputs, made ahead of need */
	size_t used;			 /* of the batch */
};

/* Does what random.seed() does. The seed must not be MZ_SEED_NONE. */
bool mz_random_seed(
    struct mz_random *random, const struct mz_seed *seed, struct mz_error *err);

/* A seeder seeds a generator for each of a run of consecutive numbers. Seeding
 * is one long chain of multiplications, each waiting on the last. This works on
 * several seeds' chains at once, and gives just what mz_random_seed() would. */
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

/* Replaces a batch that is used up. */
void mz_random_refill(struct mz_random *random);

static inline uint32_t
mz_random_next(struct mz_random *random)
{
	if (random->used == MZ_RANDOM_BATCH)
		mz_random_refill(random);
	return random->batch[random->used++];
}

/* Does what mz_random_below() does, but tries one draw at a time. */
uint32_t mz_random_below_slowly(struct mz_random *random, uint32_t limit);

/* Does what random.randrange(limit) does: takes a draw's top bits, and draws
 * again if they are too large, even when the limit is 1. Up to half of all
 * draws are rejected, so four are tried at once rather than branch on each. */
static inline uint32_t
mz_random_below(struct mz_random *random, uint32_t limit)
{
	const unsigned shift = 32 - mz_bit_length(limit);
	const uint32_t bound = limit << shift;
	const uint32_t *next = random->batch + random->used;
	unsigned accepted;

	if (random->used > MZ_RANDOM_BATCH - 4)
		return mz_random_below_slowly(random, limit);
	accepted = (unsigned)((next[0] < bound) + (next[1] < bound) * 2 +
	    (next[2] < bound) * 4 + (next[3] < bound) * 8);
	if (accepted == 0)
		return mz_random_below_slowly(random, limit);
	random->used += mz_lowest_bit(accepted) + 1;
	return next[mz_lowest_bit(accepted)] >> shift;
}

/* Does what random.shuffle() does. */
void mz_random_shuffle(
    struct mz_random *random, uint32_t *items, uint32_t count);

/* Chooses the items that random.sample(range(count), wanted) does. Returns a
 * bit for each item, set if it was chosen. Release the bits with mz_free(). */
uint64_t *mz_random_sample(struct mz_random *random, uint32_t count,
    uint32_t wanted, struct mz_error *err);

#endif
