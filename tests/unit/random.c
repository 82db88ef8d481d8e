#include "base/random.h"
#include "check.h"

static struct mz_random
seeded(const char *text)
{
	struct mz_seed seed = { 0 };
	struct mz_random random;

	CHECK(mz_seed_parse(&seed, mz_text_of(text), &err));
	CHECK(mz_random_seed(&random, &seed, &err));
	mz_seed_free(&seed);
	return random;
}

TEST(first_outputs_are_cpythons)
{
	static const struct {
		const char *seed;
		uint32_t first[3];
	} known[] = {
		{ "0", { 3626764237, 1654615998, 3255389356 } },
		{ "2024", { 2019024262, 780421486, 3127871324 } },
		{ "-2024", { 2019024262, 780421486, 3127871324 } },
		{ "4294967296", { 485306839, 1508871100, 1794561286 } },
		{ "winter", { 2094574974, 3535130742, 703678525 } },
		{ "", { 4124137760, 1951988028, 2557274880 } },
	};

	for (size_t i = 0; i < MZ_COUNT(known); i++) {
		struct mz_random random = seeded(known[i].seed);

		for (size_t k = 0; k < 3; k++)
			CHECK_EQUAL(mz_random_next(&random), known[i].first[k]);
	}
}

TEST(below_draws_as_cpython)
{
	static const uint32_t limits[] = { 1, 2, 3, 4, 10, 100 };
	static const uint32_t values[] = { 0, 0, 2, 2, 3, 92 };
	struct mz_random random = seeded("2024");

	for (size_t i = 0; i < MZ_COUNT(limits); i++)
		CHECK_EQUAL(mz_random_below(&random, limits[i]), values[i]);
}

TEST(shuffle_draws_as_cpython)
{
	uint32_t items[] = { 0, 1, 2, 3, 4, 5 };
	struct mz_random random = seeded("2024");

	mz_random_shuffle(&random, items, 6);
	CHECK(
	    memcmp(items, (uint32_t[]){ 5, 4, 0, 2, 1, 3 }, sizeof items) == 0);
}

TEST(sample_changes_method_where_cpython_does)
{
	for (uint32_t count = 21; count <= 22; count++) {
		struct mz_random random = seeded("2");
		uint64_t *chosen = mz_random_sample(&random, count, 5, &err);

		CHECK_EQUAL(chosen[0],
		    1 << 1 | 1 << 2 | 1 << 5 | 1 << 11 |
			1 << (count == 21 ? 19 : 21));
		mz_free(chosen);
	}
}

static void
check_seeder(struct mz_seeder *seeder, const char *text)
{
	const struct mz_random want = seeded(text);
	struct mz_seed seed = { 0 };
	struct mz_random got;

	CHECK(mz_seed_parse(&seed, mz_text_of(text), &err));
	CHECK(mz_seeder_seed(seeder, &got, &seed, &err));
	CHECK(memcmp(got.state, want.state, sizeof want.state) == 0);
	CHECK_EQUAL(got.used, want.used);
	mz_seed_free(&seed);
}

/* The runs pass from keys of one word to two, and from two to three. */
TEST(seeds_taken_together_give_the_states_of_each_alone)
{
	static const uint64_t firsts[] = { 0, 5, UINT32_MAX - 20,
		UINT64_C(1) << 50, UINT64_MAX - 39 };
	static struct mz_seeder seeder;
	char text[32];

	for (size_t run = 0; run < MZ_COUNT(firsts); run++) {
		for (uint64_t i = 0; i < 40; i++) {
			snprintf(text, sizeof text, "%llu",
			    (unsigned long long)(firsts[run] + i));
			check_seeder(&seeder, text);
		}
		CHECK(seeder.is_ready && seeder.first > firsts[run]);
		check_seeder(&seeder, "-7");
		check_seeder(&seeder, "winter");
		check_seeder(&seeder, "18446744073709551616");
	}
}
