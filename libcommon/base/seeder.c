#include "base/seeder.h"

#include "base/number.h"

#define WORDS MZ_RANDOM_BATCH
#define LANES MZ_SEEDS_AT_ONCE

/* The key of a number has one 32-bit word, or two if it needs them.
 * init_by_array() cycles through the key and adds each word's index, so keys[0]
 * is for even steps and keys[1] for odd ones. */
static void
spell_keys(uint64_t first, uint32_t keys[2][LANES])
{
	for (unsigned lane = 0; lane < LANES; lane++) {
		const uint64_t number = first + lane;

		keys[0][lane] = (uint32_t)number;
		keys[1][lane] = number >> 32 > 0 ?
		    (uint32_t)(number >> 32) + 1 :
		    (uint32_t)number;
	}
}

/* These three have loops of a fixed length, which compilers vectorise. */
static inline void
fill(uint32_t *word, uint32_t value)
{
	for (unsigned lane = 0; lane < LANES; lane++)
		word[lane] = value;
}

static inline void
mix_in_key(uint32_t *restrict word, const uint32_t *restrict last,
    const uint32_t *restrict key)
{
	for (unsigned lane = 0; lane < LANES; lane++)
		word[lane] =
		    (word[lane] ^
			(last[lane] ^ last[lane] >> 30) * MZ_KEY_FACTOR) +
		    key[lane];
}

static inline void
mix_again(
    uint32_t *restrict word, const uint32_t *restrict last, uint32_t index)
{
	for (unsigned lane = 0; lane < LANES; lane++)
		word[lane] =
		    (word[lane] ^
			(last[lane] ^ last[lane] >> 30) * MZ_MIX_FACTOR) -
		    index;
}

/* This is init_by_array() of base/random.c, in every column at once. */
static void
seed_columns(struct mz_seeder *seeder, uint64_t first)
{
	uint32_t keys[2][LANES], unkeyed[WORDS];

	spell_keys(first, keys);
	mz_random_unkeyed_state(unkeyed);
	fill(seeder->states[0], unkeyed[0]);
	for (size_t i = 1; i < WORDS; i++) {
		fill(seeder->states[i], unkeyed[i]);
		mix_in_key(seeder->states[i], seeder->states[i - 1],
		    keys[(i - 1) % 2]);
	}
	mix_in_key(seeder->states[1], seeder->states[WORDS - 1],
	    keys[(WORDS - 1) % 2]);
	for (uint32_t i = 2; i < WORDS; i++)
		mix_again(seeder->states[i], seeder->states[i - 1], i);
	mix_again(seeder->states[1], seeder->states[WORDS - 1], 1);
	seeder->first = first;
	seeder->is_ready = true;
}

static void
copy_column(uint32_t *restrict state, const struct mz_seeder *restrict seeder,
    size_t lane)
{
	for (size_t i = 0; i < WORDS; i += 4) {
		state[i] = seeder->states[i][lane];
		state[i + 1] = seeder->states[i + 1][lane];
		state[i + 2] = seeder->states[i + 2][lane];
		state[i + 3] = seeder->states[i + 3][lane];
	}
	state[0] = MZ_FIRST_WORD;
}

bool
mz_seeder_seed(struct mz_seeder *seeder, struct mz_random *random,
    const struct mz_seed *seed, struct mz_error *err)
{
	uint64_t number;
	bool follows;

	if (seeder == NULL || seed->kind != MZ_SEED_NUMBER ||
	    !mz_parse_digits(mz_text_in(&seed->spelling), &number) ||
	    number > UINT64_MAX - LANES)
		return mz_random_seed(random, seed, err);
	follows = number > 0 && number == seeder->expected;
	seeder->expected = number + 1;
	if (!seeder->is_ready || number - seeder->first >= LANES) {
		if (!follows)
			return mz_random_seed(random, seed, err);
		seed_columns(seeder, number);
	}
	copy_column(random->state, seeder, (size_t)(number - seeder->first));
	random->used = WORDS;
	return true;
}
