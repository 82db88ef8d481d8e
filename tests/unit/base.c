/* Numbers, text, word tricks and the buffered source. */
#include <math.h>

#include "base/number.h"
#include "base/source.h"
#include "base/wrap.h"
#include "check.h"

/* How much a source reads at a time. */
#define CHUNK 65536U

static void
check_sink(struct mz_sink *sink, const char *want)
{
	CHECK_TEXT(mz_sink_string(sink), want);
	mz_sink_free(sink);
}

static uint64_t
any_word(void)
{
	uint64_t high = roll(UINT32_MAX);

	return high << 32 | roll(UINT32_MAX);
}

TEST(whole_numbers_are_read_as_python_reads_them)
{
	static const char *const good[][2] = { { "007", "7" }, { "-0", "0" },
		{ " +1_000\n", "1000" }, { "-0_5", "-5" },
		{ "99999999999999999999999", "99999999999999999999999" } };
	static const char *const bad[] = { "", " ", "+", "_1", "1_", "1__0",
		"- 1", "1 1", "1.0", "0x10", "1e3", "--1" };
	struct mz_whole value;

	for (size_t i = 0; i < MZ_COUNT(good); i++) {
		struct mz_sink plain = { 0 };

		CHECK(mz_parse_whole(mz_text_of(good[i][0]), &value, &plain));
		CHECK_EQUAL(value.negative, good[i][1][0] == '-');
		CHECK(value.size ==
		    strtoull(good[i][1] + value.negative, NULL, 10));
		check_sink(&plain, good[i][1]);
	}
	for (size_t i = 0; i < MZ_COUNT(bad); i++)
		CHECK(!mz_parse_whole(mz_text_of(bad[i]), &value, NULL));
}

TEST(digits_saturate_and_take_no_sign)
{
	uint64_t value;

	CHECK(mz_parse_digits(mz_text_of("18446744073709551616"), &value));
	CHECK(value == UINT64_MAX);
	CHECK(!mz_parse_digits(mz_text_of("+1"), &value));
	CHECK(!mz_parse_digits(mz_text_of(""), &value));
}

TEST(reals_are_read_as_python_reads_them)
{
	static const struct {
		const char *text;
		double value;
	} good[] = { { ".5", 0.5 }, { "1.", 1 }, { " 1_0.2_5e-0_1 ", 1.025 },
		{ "-Infinity", -INFINITY }, { "1e999", INFINITY },
		{ "1e-999", 0 } };
	static const char *const bad[] = { "", ".", "e1", "1e", "0x1p0", "1,5",
		"nan(1)", "1._5", "infinit" };
	double value;

	for (size_t i = 0; i < MZ_COUNT(good); i++) {
		CHECK(mz_parse_real(mz_text_of(good[i].text), &value));
		CHECK(value == good[i].value);
	}
	for (size_t i = 0; i < MZ_COUNT(bad); i++)
		CHECK(!mz_parse_real(mz_text_of(bad[i]), &value));
	CHECK(mz_parse_real(mz_text_of("NaN"), &value) && isnan(value));
}

TEST(reals_are_written_as_python_writes_them)
{
	static const char *const texts[] = { "0.0", "1.0", "0.875", "0.0001",
		"5e-05", "0.5789473684210527", "0.30000000000000004", "-2.5",
		"1000000000000000.0", "1e+16", "1.5e+16", "5e-324" };

	for (size_t i = 0; i < MZ_COUNT(texts); i++) {
		struct mz_sink out = { 0 };

		mz_put_real(&out, strtod(texts[i], NULL));
		check_sink(&out, texts[i]);
	}
}

TEST(modest_reals_have_the_fewest_digits_that_read_back)
{
	for (unsigned i = 0; i < 30000; i++) {
		const double values[] = { (roll(500) + 4.0) / (roll(500) + 1),
			(roll(99999) + 100) / 1000.0,
			(1 + (double)(any_word() >> 12) * 0x1p-52) *
			    (1U << roll(27)) / 128,
			(roll(4096) + 1) / 128.0 };
		const double value = values[i % MZ_COUNT(values)];
		struct mz_sink out = { 0 };
		char want[64];
		int decimals = 0;

		do
			snprintf(want, sizeof want, "%.*f", ++decimals, value);
		while (strtod(want, NULL) != value);
		mz_put_real(&out, value);
		check_sink(&out, want);
	}
}

TEST(whole_numbers_are_written_as_printf_writes_them)
{
	for (unsigned i = 0; i < 6400; i++) {
		uint64_t value = any_word() >> i % 64;
		struct mz_sink out = { 0 };
		char want[24];

		snprintf(want, sizeof want, "%llu", (unsigned long long)value);
		mz_put_uint(&out, value);
		check_sink(&out, want);
	}
}

TEST(ties_round_to_even)
{
	CHECK_EQUAL(mz_round(0.49999999999999994), 0);
	CHECK_EQUAL(mz_round(0.5), 0);
	CHECK_EQUAL(mz_round(1.5), 2);
	CHECK_EQUAL(mz_round(2.5), 2);
	CHECK_EQUAL(mz_round(2.5000001), 3);
}

TEST(every_character_survives_utf8)
{
	struct mz_sink out = { 0 };

	for (uint32_t code = 0; code < MZ_BAD_BYTE;
	     code += 1 + code / 0x11000) {
		struct mz_text text;

		out.len = 0;
		mz_put_char(&out, code);
		text = mz_text_in(&out);
		CHECK_EQUAL(mz_text_is_utf8(text), mz_is_unicode(code));
		CHECK_EQUAL(mz_text_next(&text), code);
		CHECK_EQUAL(text.len, 0);
	}
	mz_sink_free(&out);
}

TEST(malformed_utf8_is_taken_a_byte_at_a_time)
{
	static const char *const bad[] = { "\x80", "\xC0\x80", "\xE0\x80\x80",
		"\xE2\x82", "\xF4\x90\x80\x80", "\xC3(", "\xFF" };

	for (size_t i = 0; i < MZ_COUNT(bad); i++) {
		struct mz_text text = mz_text_of(bad[i]);

		CHECK_EQUAL(
		    mz_text_next(&text), MZ_BAD_BYTE + (uint8_t)*bad[i]);
		CHECK(text.at == bad[i] + 1);
	}
}

TEST(text_is_trimmed_split_and_measured)
{
	struct mz_text text = mz_text_of("\xC2\xA0 one\ttwo\x1C\xE3\x80\x80");

	CHECK(mz_text_is(mz_text_trim(text), "one\ttwo"));
	CHECK(mz_text_is(mz_text_word(&text), "one"));
	CHECK(mz_text_is(mz_text_word(&text), "two"));
	CHECK_EQUAL(mz_text_word(&text).len, 0);
	CHECK_EQUAL(mz_text_width(mz_text_of("\xE8\xBF\xB7")), 2);
	CHECK_EQUAL(mz_text_width(mz_text_of("e\xCC\x81")), 1);
}

TEST(characters_are_as_wide_as_a_terminal_shows_them)
{
	CHECK_EQUAL(mz_char_width(0x94D), 0);	/* a Devanagari virama */
	CHECK_EQUAL(mz_char_width(0x23F0), 2);	/* an alarm clock */
	CHECK_EQUAL(mz_char_width(0x1F321), 1); /* a thermometer */
	CHECK_EQUAL(mz_char_width(0x2588), 1);	/* a full block */
	CHECK_EQUAL(mz_char_width(0x378), 1);	/* not assigned */
	CHECK_EQUAL(mz_char_width(MZ_BAD_BYTE + 0xFF), 1);
}

TEST(text_is_quoted_as_python_quotes_it)
{
	struct mz_sink out = { 0 };

	mz_put_json_string(
	    &out, mz_text_of("\"\\/\n\x7F\xC3\xA9\xF0\x9F\x8C\x80"));
	check_sink(&out, "\"\\\"\\\\/\\n\\u007f\\u00e9\\ud83c\\udf00\"");
	mz_put_quoted(&out, mz_text_of("it's"));
	check_sink(&out, "\"it's\"");
	mz_put_quoted(&out, mz_text_of("'\"\t\x1B"));
	check_sink(&out, "'\\'\"\\t\\x1b'");
}

TEST(harmless_text_holds_no_control)
{
	struct mz_sink out = { 0 };

	mz_put_escaped(&out, mz_text_of("\xC3\xA9\x1B[2J\x7F\xC2\x9B\x9B\a"));
	CHECK(strncmp(mz_sink_string(&out), "\xC3\xA9", 2) == 0);
	CHECK(strpbrk(out.data, "\x1B\x7F\x9B\a") == NULL);
	mz_sink_free(&out);
}

TEST(word_tricks_equal_loops_over_bits)
{
	for (unsigned i = 0; i < 20000; i++) {
		uint64_t word = (any_word() >> i % 64 | 1) << roll(64),
			 bytes = 0;
		unsigned count = 0, lowest = 64, length = 0;
		uint8_t stored[8];

		for (unsigned bit = 0; bit < 64; bit++) {
			if (mz_bit(&word, bit)) {
				count++;
				lowest = MZ_MIN(lowest, bit);
				length = bit + 1;
				bytes |= bit < 8 ? UINT64_C(1) << 8 * bit : 0;
			}
		}
		CHECK_EQUAL(mz_popcount(word), count);
		CHECK_EQUAL(mz_lowest_bit(word), lowest);
		CHECK_EQUAL(mz_bit_length(word), length);
		CHECK_EQUAL(mz_bytes_to_bits(bytes), word & 0xFF);
		mz_store64(stored, word);
		CHECK_EQUAL(stored[i % 8], word >> i % 8 * 8 & 0xFF);
		CHECK(mz_load64(stored) == word);
	}
}

TEST(pairs_keep_their_neighbours)
{
	uint64_t words[3] = { 0 };
	unsigned want[96] = { 0 };

	for (unsigned i = 0; i < 1000; i++) {
		uint32_t at = roll(96);

		want[at] = roll(4);
		mz_pair_set(words, at, want[at]);
		for (at = 0; at < 96; at++)
			CHECK_EQUAL(mz_pair(words, at), want[at]);
	}
}

static struct mz_text
next_line(struct mz_source *source)
{
	struct mz_text line;

	CHECK_EQUAL(mz_source_line(source, 2 * CHUNK, &line), MZ_LINE);
	return line;
}

TEST(every_line_ending_splits_wherever_a_chunk_ends)
{
	static const char *const endings[] = { "\n", "\r\n", "\r", "\v", "\f",
		"\x1C", "\x1D", "\x1E", "\xC2\x85", "\xE2\x80\xA8",
		"\xE2\x80\xA9" };
	static const char last[] = "\t\x1F\xC2\xA0\xE2\x80\xA7";

	for (size_t i = 0; i < MZ_COUNT(endings) * 40; i++) {
		const char *ending = endings[i / 40];
		size_t length = i % 40 < 34 ? i % 40 : CHUNK - 38 + i % 40;
		struct mz_sink bytes = { 0 };
		struct mz_source source;
		struct mz_text line;

		mz_put_repeat(&bytes, '*', length);
		mz_putf(&bytes, "%s%s%s", ending, ending, last);
		mz_source_memory(&source, mz_text_in(&bytes), &err);
		mz_source_forget(&source);
		CHECK_EQUAL(next_line(&source).len, length);
		CHECK_EQUAL(next_line(&source).len, 0);
		CHECK(mz_text_is(next_line(&source), last));
		CHECK_EQUAL(mz_source_line(&source, 9, &line), MZ_LINE_NONE);
		CHECK_EQUAL(source.line, 3);
		mz_source_free(&source);
		mz_sink_free(&bytes);
	}
}

TEST(a_source_can_go_back)
{
	struct mz_source source;
	struct mz_text line;

	mz_source_memory(&source, mz_text_of("\xEF\xBB\xBFone\nthree\n"), &err);
	mz_source_decode(&source);
	CHECK_EQUAL(mz_source_line(&source, 3, &line), MZ_LINE);
	CHECK_EQUAL(mz_source_line(&source, 4, &line), MZ_LINE_TOO_LONG);
	mz_source_unread(&source, next_line(&source));
	CHECK_EQUAL(source.line, 1);
	CHECK(mz_text_is(next_line(&source), "three"));
	mz_source_rewind(&source);
	CHECK(mz_text_is(next_line(&source), "one"));
	mz_source_free(&source);
}

static void
put_unit(struct mz_sink *bytes, unsigned unit, bool big)
{
	mz_putc(bytes, (char)(big ? unit >> 8 : unit));
	mz_putc(bytes, (char)(big ? unit : unit >> 8));
}

TEST(utf16_is_decoded_wherever_a_chunk_ends)
{
	static const unsigned units[] = { 0xD83C, 0xDF00, 0xE9, '\r', '\n',
		'z' };

	for (unsigned i = 0; i < 16; i++) {
		const size_t stars = CHUNK / 2 - i / 2;
		const bool big = i % 2;
		struct mz_sink bytes = { 0 };
		struct mz_source source;
		struct mz_text line;

		put_unit(&bytes, 0xFEFF, big);
		for (size_t star = 0; star < stars; star++)
			put_unit(&bytes, '*', big);
		for (size_t unit = 0; unit < MZ_COUNT(units); unit++)
			put_unit(&bytes, units[unit], big);
		mz_putc(&bytes, 'z'); /* half a unit */
		mz_source_memory(&source, mz_text_in(&bytes), &err);
		mz_source_decode(&source);
		line = next_line(&source);
		CHECK_EQUAL(line.len, stars + 6);
		mz_text_skip(&line, stars - 1);
		CHECK(mz_text_is(line, "*\xF0\x9F\x8C\x80\xC3\xA9"));
		line = next_line(&source);
		CHECK(mz_text_take(&line, "z") && !mz_text_is_utf8(line));
		mz_source_free(&source);
		mz_sink_free(&bytes);
	}
}
