/* PNG in every form that it may take, and the inflate beneath it. */
#include "check.h"
#include "codec/checksum.h"
#include "codec/decoders.h"
#include "codec/zlib.h"
#include "render/image/image.h"

#define BYTES(literal) ((struct mz_text){ literal, sizeof literal - 1 })

/* Packed by zlib, with its fixed codes and with codes of their own. */
static const char fixed_text[] = "abababababab maze maze maze";
static const char fixed[] =
    "\x78\x01\x4B\x4C\x4A\x84\x43\x85\xDC\xC4\xAA\x54\x04\x01\x00"
    "\x8B\xCE\x09\xFA";
static const char dynamic_text[] =
    "..* S.. . S*S* **S SGS* *G*G .S* . SG*S..S *S**G.G"
    "GG*S. *G G**S***S.** S.* S G*S S*SSS .*S. S* ****S";
static const char dynamic[] =
    "\x78\xDA\x1D\x8C\x39\x0D\x00\x40\x10\x02\xAD\x50\x4F\x81\x0D"
    "\x04\xE0\xDF\xCB\xB1\x57\x90\xF0\x4C\xB0\x51\x6D\x59\xA5\x08"
    "\xAA\xE6\x4C\x88\x3C\xB3\x21\x8C\xA8\xB6\x13\x27\x17\xB7\x2B"
    "\x5C\xB3\xC0\x5D\x4C\x6B\x7A\x37\xAD\x7C\xCC\xFF\x1B\xF0\x00"
    "\x1A\x34\x14\xFE";

struct form {
	unsigned type, depth, filter;
	bool interlaced, clear; /* `clear` draws floor as transparent black */
};

/* The data, or else the refusal. It lasts until the next call. */
static const char *
unpack(struct mz_text packed)
{
	static char answer[200];
	struct mz_sink out = { 0 };
	struct mz_error failure = { 0 };
	bool ok = mz_inflate(packed, collect, &out, &failure);

	CHECK_EQUAL(failure.status, ok ? MZ_OK : MZ_REFUSED);
	snprintf(answer, sizeof answer, "%s",
	    mz_sink_string(ok ? &out : &failure.message));
	mz_sink_free(&out);
	mz_error_clear(&failure);
	return answer;
}

/* A zlib header, then bits in the order in which they are read. */
static const char *
unpack_bits(const char *bits)
{
	char packed[64] = "\x78\x01";
	size_t at = 16;

	for (; *bits != '\0'; bits++) {
		if (*bits == '1')
			packed[at / 8] = (char)(packed[at / 8] | 1 << at % 8);
		at += *bits != ' ';
	}
	return unpack((struct mz_text){ packed, sizeof packed });
}

TEST(inflate_reads_fixed_and_dynamic_blocks)
{
	CHECK_TEXT(unpack(BYTES(fixed)), fixed_text);
	CHECK_TEXT(unpack(BYTES(dynamic)), dynamic_text);
}

TEST(inflate_knows_a_cut_anywhere)
{
	for (size_t len = 0; len < sizeof fixed - 1; len++)
		CHECK_TEXT(unpack((struct mz_text){ fixed, len }),
		    "the compressed data is cut short");
	for (size_t len = 0; len < sizeof dynamic - 1; len++)
		CHECK_TEXT(unpack((struct mz_text){ dynamic, len }),
		    "the compressed data is cut short");
}

/* A few bits are padding, and change nothing. */
TEST(inflate_gives_no_other_data_for_a_flipped_bit)
{
	for (size_t bit = 0; bit < 8 * (sizeof dynamic - 1); bit++) {
		char copy[sizeof dynamic];
		const char *got;

		memcpy(copy, dynamic, sizeof copy);
		copy[bit / 8] = (char)(copy[bit / 8] ^ 1 << bit % 8);
		got = unpack(BYTES(copy));
		CHECK(strstr(got, "the compressed data is") == got ||
		    strcmp(got, dynamic_text) == 0);
	}
}

TEST(inflate_names_each_corruption)
{
	static const char *const cases[][2] = {
		{ "1 11", "of no known kind" },
		{ "1 00 00000 1000000000000000", "stored block's length" },
		{ "1 10 0000001 00000", "reaches back before the start" },
		{ "1 10 00110000 0000001 11110", "a distance has no code" },
		{ "1 10 11000110", "a symbol has no code" },
		{ "1 10 00110000 0000000", "checksum is wrong" },
		/* Too many codes, too few, and a repeat of nothing. */
		{ "1 01 00000 00000 0000 100 100 100", "table of codes" },
		{ "1 01 00000 00000 0000 010 010", "table of codes" },
		{ "1 01 00000 00000 0000 100 100 000 000 0", "table of codes" },
		/* A run of zeros past the last length. */
		{ "1 01 00000 00000 0000 000 100 100 000 1 1111111 1 1111111",
		    "table of codes" },
	};

	for (size_t i = 0; i < MZ_COUNT(cases); i++)
		if (strstr(unpack_bits(cases[i][0]), cases[i][1]) == NULL)
			CHECK_TEXT(unpack_bits(cases[i][0]), cases[i][1]);
	CHECK(strstr(unpack(BYTES("\x78\x02......")), "no zlib header"));
	CHECK(strstr(unpack(BYTES("\x78\x20......")), "no zlib header"));
}

static void
put_chunk(struct mz_sink *png, const char *name, struct mz_text data)
{
	mz_put_big32(png, (uint32_t)data.len);
	mz_puts(png, name);
	mz_put_text(png, data);
	mz_put_big32(
	    png, mz_crc32(mz_crc32(MZ_CRC_START, mz_text_of(name)), data));
}

/* Stored blocks of any length, in two chunks split anywhere. */
static void
put_pixels(struct mz_sink *png, struct mz_text raw)
{
	const uint32_t adler = mz_adler32(MZ_ADLER_START, raw);
	struct mz_sink z = { 0 };
	size_t cut;

	mz_puts(&z, "\x78\x01");
	while (raw.len > 0) {
		const size_t most = 1 + roll(60000),
			     len = MZ_MIN(raw.len, most);
		const char head[] = { len == raw.len, (char)len,
			(char)(len >> 8), (char)~len, (char)(~len >> 8) };

		mz_put(&z, head, sizeof head);
		mz_put(&z, raw.at, len);
		mz_text_skip(&raw, len);
	}
	mz_put_big32(&z, adler);
	cut = roll((uint32_t)z.len);
	put_chunk(png, "IDAT", (struct mz_text){ z.data, cut });
	put_chunk(png, "IDAT", (struct mz_text){ z.data + cut, z.len - cut });
	put_chunk(png, "IEND", BYTES(""));
	mz_sink_free(&z);
}

static unsigned
channels_of(struct form form)
{
	return (unsigned)"1.312.4"[form.type] - '0';
}

/* Shades vary, so that filters have something to predict. Where one colour is
 * transparent it is black, so walls are never quite that. */
static unsigned
sample_of(struct form form, bool light, unsigned channel)
{
	const unsigned full = (1U << form.depth) - 1;
	const unsigned noise = form.depth < 4 ? 0 : roll(full / 3);

	if (form.type == 3)
		return !light;
	if (form.type >= 4 && channel == channels_of(form) - 1)
		return light && form.clear ? noise : full;
	if (form.clear)
		return light ? 0 : 1 + noise;
	return light ? full - noise : noise;
}

static int
predicted(unsigned filter, int left, int up, int corner)
{
	const int guess = left + up - corner;
	int best = left;

	if (abs(guess - up) < abs(guess - best))
		best = up;
	if (abs(guess - corner) < abs(guess - best))
		best = corner;
	return (int[]){ 0, left, up, (left + up) / 2, best, 0 }[filter];
}

/* A pass is its first column and row, and then its steps. */
static void
put_pass(struct mz_sink *raw, const struct mz_grid *grid, struct form form,
    const uint8_t pass[4])
{
	const size_t back = (channels_of(form) * form.depth + 7) / 8;
	uint8_t above[1024] = { 0 };

	for (uint32_t y = pass[1]; y < grid->height && pass[0] < grid->width;
	     y += pass[3]) {
		uint8_t row[sizeof above] = { 0 };
		size_t bit = 8 * back;

		for (uint32_t x = pass[0]; x < grid->width; x += pass[2]) {
			for (unsigned c = 0; c < channels_of(form); c++) {
				const unsigned sample = sample_of(form,
				    mz_grid_get(grid, (struct mz_pos){ x, y }),
				    c);

				for (unsigned i = form.depth; i-- > 0; bit++)
					row[bit / 8] |= (sample >> i & 1)
					    << (7 - bit % 8);
			}
		}
		mz_putc(raw, (char)form.filter);
		for (size_t i = back; i < (bit + 7) / 8; i++)
			mz_putc(raw,
			    (char)(row[i] -
				predicted(form.filter, row[i - back], above[i],
				    above[i - back])));
		memcpy(above, row, sizeof row);
	}
}

/* The header gives `height`, whatever the grid's is. */
static struct mz_sink
encode(const struct mz_grid *grid, struct form form, uint32_t height)
{
	static const uint8_t passes[][4] = { { 0, 0, 1, 1 }, { 0, 0, 8, 8 },
		{ 4, 0, 8, 8 }, { 0, 4, 4, 8 }, { 2, 0, 4, 4 }, { 0, 2, 2, 4 },
		{ 1, 0, 2, 2 }, { 0, 1, 1, 2 } };
	const char rest[] = { (char)form.depth, (char)form.type, 0, 0,
		form.interlaced };
	struct mz_sink png = { 0 }, data = { 0 };

	mz_puts(&png, MZ_PNG_SIGNATURE);
	mz_put_big32(&data, grid->width);
	mz_put_big32(&data, height);
	mz_put(&data, rest, sizeof rest);
	put_chunk(&png, "IHDR", mz_text_in(&data));
	put_chunk(&png, "tIME", BYTES("skipped"));
	if (form.type == 3)
		put_chunk(&png, "PLTE",
		    form.clear ? BYTES("\0\0\0\0\0\x80") :
				 BYTES("\xFF\xFF\0\0\0\x80"));
	if (form.clear && form.type < 4)
		put_chunk(&png, "tRNS",
		    (struct mz_text){ "\0\0\0\0\0\0",
			form.type == 3 ? 1 : 2 * channels_of(form) });
	data.len = 0;
	for (size_t i = form.interlaced; i < (form.interlaced ? 8U : 1U); i++)
		put_pass(&data, grid, form, passes[i]);
	put_pixels(&png, mz_text_in(&data));
	mz_sink_free(&data);
	return png;
}

/* It must decode to the grid, or with none be refused in these words. */
static void
check_png(struct mz_text png, const struct mz_grid *grid, const char *words)
{
	struct mz_source source;
	struct mz_image image = { 0 };

	mz_source_memory(&source, png, &err);
	CHECK_EQUAL(mz_decode_png(&source, &image), grid != NULL);
	CHECK_EQUAL(err.status, grid != NULL ? MZ_OK : MZ_REFUSED);
	if (grid != NULL)
		CHECK(same_grid(&image.light, grid));
	else if (strstr(mz_sink_string(&err.message), words) == NULL)
		CHECK_TEXT(mz_sink_string(&err.message), words);
	mz_error_clear(&err);
	mz_image_free(&image);
	mz_source_free(&source);
}

static void
check_form(struct form form, uint32_t side)
{
	struct mz_maze maze = random_maze(side, side);
	struct mz_sink png = encode(&maze.grid, form, maze.grid.height);

	check_png(mz_text_in(&png), &maze.grid, "");
	mz_sink_free(&png);
	mz_maze_free(&maze);
}

TEST(png_is_read_in_every_form)
{
	static const unsigned kinds[][2] = { { 0, 1 }, { 0, 2 }, { 0, 4 },
		{ 0, 8 }, { 0, 16 }, { 2, 8 }, { 2, 16 }, { 3, 1 }, { 3, 2 },
		{ 3, 4 }, { 3, 8 }, { 4, 8 }, { 4, 16 }, { 6, 8 }, { 6, 16 } };

	for (size_t k = 0; k < MZ_COUNT(kinds); k++) {
		for (unsigned i = 0; i < 20; i++) {
			struct form form = { kinds[k][0], kinds[k][1], i / 4,
				i & 1, i & 2 };

			/* One bit of grey has no second dark shade. */
			form.clear &= k > 0;
			check_form(form, 6);
			check_form(form, 120);
		}
	}
}

TEST(png_cut_or_changed_anywhere_is_refused)
{
	struct mz_maze maze = maze_from_text("* ***\n*   *\n*** *\n");
	struct mz_sink png =
	    encode(&maze.grid, (struct form){ .type = 3, .depth = 2 }, 3);

	for (size_t at = 0; at < png.len; at++) {
		check_png((struct mz_text){ png.data, at }, NULL,
		    at < 4 ? "signature" : "cut short");
		png.data[at] ^= 4;
		check_png(mz_text_in(&png), NULL, "the PNG");
		png.data[at] ^= 4;
	}
	mz_sink_free(&png);
	mz_maze_free(&maze);
}

TEST(png_that_lies_is_refused)
{
	static const struct {
		struct form form;
		uint32_t height;
		const char *words;
	} cases[] = {
		{ { .depth = 8 }, 2, "more data than pixels" },
		{ { .depth = 8 }, 4, "too little data" },
		{ { .depth = 8 }, 2000000, "too little data" },
		{ { .depth = 8 }, 4000000, "2,000,001" },
		{ { .depth = 8 }, 0, "no possible image" },
		{ { .depth = 3 }, 3, "no possible image" },
		{ { .type = 2, .depth = 4 }, 3, "no possible image" },
		{ { .depth = 8, .filter = 5 }, 3, "no known filter" },
	};
	struct mz_maze maze = maze_from_text("* ***\n*   *\n*** *\n");

	for (size_t i = 0; i < MZ_COUNT(cases); i++) {
		struct mz_sink png =
		    encode(&maze.grid, cases[i].form, cases[i].height);

		check_png(mz_text_in(&png), NULL, cases[i].words);
		mz_sink_free(&png);
	}
	mz_maze_free(&maze);
}

TEST(a_true_color_png_reads_back)
{
	struct mz_pixels pixels = { .width = 301 };
	struct mz_sink file = { 0 };
	struct mz_source source;
	struct mz_image image = { 0 };

	/* Noise does not pack, so the file has several chunks of rows. */
	for (uint32_t y = 0; y < 400; y++) {
		uint8_t *row = mz_pixels_add_row(&pixels, &err);

		CHECK(row != NULL);
		for (uint32_t x = 0; x < pixels.width; x++) {
			const unsigned least = roll(2) * 200;

			for (unsigned i = 0; i < 3; i++)
				*row++ = least + roll(56);
		}
	}
	CHECK(mz_put_rgb_png(&file, &pixels, &err));
	mz_source_memory(&source, mz_text_in(&file), &err);
	CHECK(mz_decode_png(&source, &image));
	CHECK_EQUAL(image.light.width, pixels.width);
	CHECK_EQUAL(image.light.height, pixels.height);
	for (uint32_t y = 0; y < pixels.height; y++)
		for (uint32_t x = 0; x < pixels.width; x++)
			CHECK_EQUAL(
			    mz_grid_get(&image.light, (struct mz_pos){ x, y }),
			    *mz_pixel_at(&pixels, x, y) >= 200);
	mz_image_free(&image);
	mz_source_free(&source);
	mz_sink_free(&file);
	mz_pixels_free(&pixels);
}
