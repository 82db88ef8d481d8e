/* Whatever is packed unpacks to itself. */
#include "codec/zlib.h"

#include "check.h"

/* The first block holds five windows, and each later one four. */
#define FIRST_BLOCK (5 * MZ_WINDOW)
#define SECOND_BLOCK (9 * MZ_WINDOW)

static char data[SECOND_BLOCK + 1000];

/* Feeds the data in pieces of any size, and returns the size packed. */
static size_t
round_trip(size_t size)
{
	struct mz_sink packed = { 0 }, back = { 0 };
	struct mz_deflater *z = mz_deflate_begin(&packed, &err);

	CHECK(z != NULL);
	for (size_t at = 0, piece; at < size; at += piece) {
		piece = roll(roll(2) ? 10 : 70000);
		piece = MZ_MIN(piece, size - at);
		mz_deflate(z, (struct mz_text){ data + at, piece });
	}
	mz_deflate_end(z);
	CHECK(mz_inflate(mz_text_in(&packed), collect, &back, &err));
	CHECK_EQUAL(back.len, size);
	CHECK(size == 0 || memcmp(back.data, data, size) == 0);
	size = packed.len;
	mz_sink_free(&packed);
	mz_sink_free(&back);
	return size;
}

static void
fill_at_random(size_t size, uint32_t values)
{
	for (size_t i = 0; i < size; i++)
		data[i] = (char)roll(values);
}

TEST(deflate_packs_nothing_and_very_little)
{
	for (size_t size = 0; size < 40; size++) {
		fill_at_random(size, 1 + roll(3));
		round_trip(size);
	}
}

TEST(deflate_barely_grows_noise)
{
	fill_at_random(sizeof data, 256);
	CHECK(round_trip(sizeof data) < sizeof data + sizeof data / 100);
}

TEST(deflate_finds_repeats_as_far_back_as_its_window)
{
	static const size_t periods[] = { 1, 2, 3, 257, 258, 259, 4096,
		MZ_WINDOW - 2, MZ_WINDOW - 1, MZ_WINDOW, MZ_WINDOW + 1 };

	for (size_t i = 0; i < MZ_COUNT(periods); i++) {
		size_t packed;

		fill_at_random(periods[i], 256);
		for (size_t at = periods[i]; at < sizeof data; at++)
			data[at] = data[at - periods[i]];
		packed = round_trip(sizeof data);
		CHECK(
		    periods[i] >= MZ_WINDOW - 2 || packed < periods[i] + 5000);
	}
}

TEST(deflate_spells_every_length_and_distance)
{
	fill_at_random(sizeof data, 256);
	for (size_t at = MZ_WINDOW; at + 300 < sizeof data; at += roll(4)) {
		const size_t distance = 1 + roll(1U << roll(16));

		for (size_t end = at + roll(290); at < end; at++)
			data[at] = data[at - distance];
	}
	CHECK(round_trip(sizeof data) < sizeof data / 3);
}

/* Rare bytes in Fibonacci's proportions, among noise that keeps matches from
 * forming, would have codes of over 15 bits. */
TEST(deflate_keeps_skewed_codes_within_the_limit)
{
	size_t at = 0;

	fill_at_random(FIRST_BLOCK, 128);
	for (unsigned byte = 128, uses = 2, next = 3; byte < 145; byte++) {
		for (unsigned i = 0; i < uses; i++)
			data[at += 8] = (char)byte;
		next += uses;
		uses = next - uses;
	}
	round_trip(FIRST_BLOCK - 1);
}

TEST(deflate_ends_anywhere_about_the_edge_of_a_block)
{
	for (size_t past = 0; past < 3; past++) {
		fill_at_random(sizeof data, 4);
		round_trip(FIRST_BLOCK - 1 + past);
		round_trip(SECOND_BLOCK - 1 + past);
	}
}
