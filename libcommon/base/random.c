#include "base/random.h"

#include "base/alloc.h"
#include "base/number.h"
#include "base/sha512.h"

bool
mz_seed_parse(struct mz_seed *seed, struct mz_text text, struct mz_error *err)
{
	struct mz_whole value;

	seed->spelling.len = 0;
	if (!mz_parse_whole(text, &value, &seed->spelling))
		return mz_seed_set(seed, MZ_SEED_TEXT, text, err);
	seed->kind = MZ_SEED_NUMBER;
	return mz_sink_check(&seed->spelling, err);
}

bool
mz_seed_set(struct mz_seed *seed, enum mz_seed_kind kind,
    struct mz_text spelling, struct mz_error *err)
{
	seed->kind = kind;
	seed->spelling.len = 0;
	mz_put_text(&seed->spelling, spelling);
	return mz_sink_check(&seed->spelling, err);
}

bool
mz_seed_number(struct mz_seed *seed, uint64_t number, struct mz_error *err)
{
	seed->kind = MZ_SEED_NUMBER;
	seed->spelling.len = 0;
	mz_put_uint(&seed->spelling, number);
	return mz_sink_check(&seed->spelling, err);
}

bool
mz_seed_copy(
    struct mz_seed *seed, const struct mz_seed *from, struct mz_error *err)
{
	return mz_seed_set(seed, from->kind, mz_text_in(&from->spelling), err);
}

bool
mz_seed_equals(const struct mz_seed *a, const struct mz_seed *b)
{
	return a->kind == b->kind &&
	    mz_text_equals(mz_text_in(&a->spelling), mz_text_in(&b->spelling));
}

void
mz_put_seed_json(struct mz_sink *sink, const struct mz_seed *seed)
{
	if (seed->kind == MZ_SEED_TEXT)
		mz_put_json_string(sink, mz_text_in(&seed->spelling));
	else if (seed->kind == MZ_SEED_NUMBER)
		mz_put_sink(sink, &seed->spelling);
	else
		mz_puts(sink, "null");
}

void
mz_seed_free(struct mz_seed *seed)
{
	mz_sink_free(&seed->spelling);
	seed->kind = MZ_SEED_NONE;
}

/* These are MT19937's parameters n and m. */
#define WORDS MZ_RANDOM_BATCH
#define MIDDLE_WORD 397U

/* This many draws are made ahead, so that the items which they pick can be
 * prefetched. That is safe because a draw never depends on the items. */
#define LOOKAHEAD 32U

/* A number's key is its absolute value in 32-bit words, lowest first. The key
 * must start out zeroed. Returns its length. */
static size_t
key_of_number(struct mz_text digits, uint32_t *key)
{
	size_t count = 1;

	mz_text_take(&digits, "-");
	for (size_t at = 0; at < digits.len; at++) {
		uint64_t carry = (uint64_t)(digits.at[at] - '0');

		for (size_t i = 0; i < count; i++) {
			carry += (uint64_t)key[i] * 10;
			key[i] = (uint32_t)carry;
			carry >>= 32;
		}
		if (carry > 0)
			key[count++] = (uint32_t)carry;
	}
	return count;
}

/* A text's key is the text followed by its digest, as one big-endian number. */
static size_t
key_of_text(struct mz_text text, uint32_t *key)
{
	size_t size = text.len + MZ_SHA512_SIZE, count = (size + 3) / 4;
	uint8_t digest[MZ_SHA512_SIZE];

	mz_sha512(text, digest);
	for (size_t at = 0; at < size; at++) {
		size_t place = size - 1 - at;
		uint32_t byte = at < text.len ? (uint8_t)text.at[at] :
						digest[at - text.len];

		key[place / 4] |= byte << place % 4 * 8;
	}
	while (count > 1 && key[count - 1] == 0)
		count--;
	return count;
}

/* This is MT19937's own seeding, for `lanes` generators at once. The state and
 * the key have a row for each word, and a column for each generator. With a
 * constant for `lanes`, compilers vectorise the inner loops. */
static MZ_ALWAYS_INLINE void
init_by_array(uint32_t *restrict state, const uint32_t *restrict key,
    size_t count, size_t lanes)
{
	uint32_t last[MZ_SEEDS_AT_ONCE], word = 19650218, i;
	size_t k = 0;

	for (i = 0; i < WORDS; word = 1812433253 * (word ^ word >> 30) + ++i)
		for (size_t lane = 0; lane < lanes; lane++)
			state[i * lanes + lane] = word;
	memcpy(last, state, lanes * sizeof *last);
	i = 1;
	for (size_t left = MZ_MAX(count, WORDS); left > 0; left--) {
		uint32_t *row = state + i * lanes;

		for (size_t lane = 0; lane < lanes; lane++)
			last[lane] = row[lane] =
			    (row[lane] ^
				(last[lane] ^ last[lane] >> 30) * 1664525) +
			    key[k * lanes + lane] + (uint32_t)k;
		i = i + 1 < WORDS ? i + 1 : 1;
		k = k + 1 < count ? k + 1 : 0;
	}
	for (size_t left = WORDS - 1; left > 0; left--) {
		uint32_t *row = state + i * lanes;

		for (size_t lane = 0; lane < lanes; lane++)
			last[lane] = row[lane] =
			    (row[lane] ^
				(last[lane] ^ last[lane] >> 30) * 1566083941) -
			    i;
		i = i + 1 < WORDS ? i + 1 : 1;
	}
	for (size_t lane = 0; lane < lanes; lane++)
		state[lane] = 0x80000000;
}

bool
mz_random_seed(
    struct mz_random *random, const struct mz_seed *seed, struct mz_error *err)
{
	struct mz_text text = mz_text_in(&seed->spelling);
	uint32_t *key =
	    mz_alloc((text.len + MZ_SHA512_SIZE) / 4 + 1, sizeof *key, err);

	if (key == NULL)
		return false;
	init_by_array(random->state, key,
	    seed->kind == MZ_SEED_NUMBER ? key_of_number(text, key) :
					   key_of_text(text, key),
	    1);
	random->used = WORDS;
	mz_free(key);
	return true;
}

/* The key of a number has one 32-bit word, or two if it needs them. Seeding
 * adds each word's index, so a key of one word N works as the two words N, N
 * - 1. */
static void
seed_columns(struct mz_seeder *seeder, uint64_t first)
{
	uint32_t keys[2 * MZ_SEEDS_AT_ONCE];

	for (unsigned lane = 0; lane < MZ_SEEDS_AT_ONCE; lane++) {
		const uint64_t number = first + lane;

		keys[lane] = (uint32_t)number;
		keys[MZ_SEEDS_AT_ONCE + lane] =
		    (uint32_t)(number >> 32 > 0 ? number >> 32 : number - 1);
	}
	init_by_array(seeder->states, keys, 2, MZ_SEEDS_AT_ONCE);
	seeder->first = first;
	seeder->is_ready = true;
}

bool
mz_seeder_seed(struct mz_seeder *seeder, struct mz_random *random,
    const struct mz_seed *seed, struct mz_error *err)
{
	const uint32_t *column;
	uint64_t number;
	bool follows;

	if (seeder == NULL || seed->kind != MZ_SEED_NUMBER ||
	    !mz_parse_digits(mz_text_in(&seed->spelling), &number) ||
	    number > UINT64_MAX - MZ_SEEDS_AT_ONCE)
		return mz_random_seed(random, seed, err);
	follows = number > 0 && number == seeder->expected;
	seeder->expected = number + 1;
	if (!seeder->is_ready || number - seeder->first >= MZ_SEEDS_AT_ONCE) {
		if (!follows)
			return mz_random_seed(random, seed, err);
		seed_columns(seeder, number);
	}
	column = seeder->states + (number - seeder->first);
	for (size_t i = 0; i < WORDS; i += 4, column += 4 * MZ_SEEDS_AT_ONCE) {
		random->state[i] = column[0];
		random->state[i + 1] = column[MZ_SEEDS_AT_ONCE];
		random->state[i + 2] = column[2 * MZ_SEEDS_AT_ONCE];
		random->state[i + 3] = column[3 * MZ_SEEDS_AT_ONCE];
	}
	random->used = WORDS;
	return true;
}

static inline uint32_t
twist(uint32_t word, uint32_t next, uint32_t far)
{
	uint32_t joined = (word & 0x80000000) | (next & 0x7FFFFFFF);

	return far ^ joined >> 1 ^ ((0 - (joined & 1)) & 0x9908B0DF);
}

/* The long loops run a multiple of four times, with no wrap-around inside,
 * which is what compilers need to vectorise them at -O2. */
void
mz_random_refill(struct mz_random *random)
{
	uint32_t *s = random->state;
	size_t i;

	for (i = 0; i < (WORDS - MIDDLE_WORD) / 4 * 4; i++)
		s[i] = twist(s[i], s[i + 1], s[i + MIDDLE_WORD]);
	for (; i < WORDS - MIDDLE_WORD; i++)
		s[i] = twist(s[i], s[i + 1], s[i + MIDDLE_WORD]);
	for (; i < WORDS - 1; i++)
		s[i] = twist(s[i], s[i + 1], s[i - (WORDS - MIDDLE_WORD)]);
	s[i] = twist(s[i], s[0], s[MIDDLE_WORD - 1]);
	for (i = 0; i < WORDS; i++) {
		uint32_t word = random->state[i];

		word ^= word >> 11;
		word ^= word << 7 & 0x9D2C5680;
		word ^= word << 15 & 0xEFC60000;
		random->batch[i] = word ^ word >> 18;
	}
	random->used = 0;
}

uint32_t
mz_random_below_slowly(struct mz_random *random, uint32_t limit)
{
	uint32_t value;

	do
		value = mz_random_next(random) >> (32 - mz_bit_length(limit));
	while (value >= limit);
	return value;
}

void
mz_random_shuffle(struct mz_random *random, uint32_t *items, uint32_t count)
{
	while (count > 1) {
		uint32_t picks[LOOKAHEAD], ahead = MZ_MIN(LOOKAHEAD, count - 1);

		for (uint32_t i = 0; i < ahead; i++) {
			picks[i] = mz_random_below(random, count - i);
			MZ_PREFETCH(items + picks[i]);
		}
		for (uint32_t i = 0; i < ahead; i++) {
			uint32_t last = items[--count];

			items[count] = items[picks[i]];
			items[picks[i]] = last;
		}
	}
}

/* CPython draws from a shrinking pool up to this many items, and above it
 * draws again on a repeat. */
static uint64_t
pool_limit(uint32_t wanted)
{
	uint64_t power = 1;

	while (power < 3 * (uint64_t)wanted)
		power *= 4;
	return wanted <= 5 ? 21 : 21 + power;
}

static bool
sample_pool(struct mz_random *random, uint32_t count, uint32_t wanted,
    uint64_t *chosen, struct mz_error *err)
{
	/* A slot holds its item xor its index, so a zeroed pool is sorted. */
	uint32_t *pool = mz_alloc(count, sizeof *pool, err);

	if (pool == NULL)
		return false;
	while (wanted > 0) {
		uint32_t picks[LOOKAHEAD], ahead = MZ_MIN(LOOKAHEAD, wanted);

		for (uint32_t i = 0; i < ahead; i++) {
			picks[i] = mz_random_below(random, count - i);
			MZ_PREFETCH(pool + picks[i]);
		}
		for (uint32_t i = 0; i < ahead; i++, wanted--) {
			count--;
			mz_bit_set(chosen, pool[picks[i]] ^ picks[i]);
			pool[picks[i]] = pool[count] ^ count ^ picks[i];
		}
	}
	mz_free(pool);
	return true;
}

uint64_t *
mz_random_sample(struct mz_random *random, uint32_t count, uint32_t wanted,
    struct mz_error *err)
{
	uint64_t *chosen = mz_alloc(count / 64 + 2, sizeof *chosen, err);

	if (chosen == NULL)
		return NULL;
	if (count <= pool_limit(wanted)) {
		if (sample_pool(random, count, wanted, chosen, err))
			return chosen;
		mz_free(chosen);
		return NULL;
	}
	while (wanted > 0) {
		uint32_t pick = mz_random_below(random, count);

		wanted -= !mz_bit(chosen, pick);
		mz_bit_set(chosen, pick);
	}
	return chosen;
}
