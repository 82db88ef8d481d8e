#include "codec/zlib.h"

#include "base/alloc.h"
#include "codec/checksum.h"

/* The fixed codes have two more of each kind than a stream may use. */
#define SYMBOLS (MZ_LITERAL_CODES + 2)
#define DISTANCES (MZ_DISTANCE_CODES + 2)
#define NO_SYMBOL SYMBOLS

/* In a list of code lengths, symbols from this one on stand for runs. */
#define REPEAT_PREVIOUS 16U

#define ZLIB_DEFLATE 8U
#define ZLIB_HAS_DICTIONARY 0x20U

/* The next bits of input index a code's table. An entry is a symbol times 16
 * plus the length of its code. */
#define TABLE_SIZE (1U << MZ_LONGEST_CODE)

struct inflater {
	struct mz_text in;
	uint64_t bits;
	unsigned bit_count;
	unsigned padding; /* zero bits added after the input ran out */
	uint16_t literals[TABLE_SIZE], distances[TABLE_SIZE];
	char out[3 * MZ_WINDOW];
	size_t len, flushed;
	uint32_t adler;
	bool (*take)(void *, struct mz_text);
	void *context;
	struct mz_error *err;
};

static bool
is_cut_short(const struct inflater *z)
{
	return z->bit_count < z->padding;
}

static bool
refuse(const struct inflater *z, const char *why)
{
	if (is_cut_short(z))
		return mz_refuse(z->err, "the compressed data is cut short");
	return mz_refuse(z->err, "the compressed data is corrupt: %s", why);
}

static void
refill_bits(struct inflater *z)
{
	for (; z->bit_count <= 32; z->bit_count += 8) {
		if (z->in.len == 0) {
			z->padding += 8;
		} else {
			z->bits |= (uint64_t)(uint8_t)*z->in.at << z->bit_count;
			mz_text_skip(&z->in, 1);
		}
	}
}

static unsigned
take_bits(struct inflater *z, unsigned count)
{
	unsigned value;

	refill_bits(z);
	value = (unsigned)z->bits & ((1U << count) - 1);
	z->bits >>= count;
	z->bit_count -= count;
	return value;
}

/* Returns false if the lengths are impossible. They may leave codes unused only
 * if there is a single symbol, or none. The table doubles for each length. */
static bool
build_code(uint16_t *table, const uint8_t *lengths, size_t count)
{
	uint16_t codes[SYMBOLS];
	const long spare = mz_assign_codes(lengths, count, codes);
	size_t used = 0;

	table[0] = NO_SYMBOL * 16 + MZ_LONGEST_CODE;
	for (size_t len = 1, size = 1; size < TABLE_SIZE; len++, size *= 2) {
		memcpy(table + size, table, size * sizeof *table);
		for (size_t symbol = 0; symbol < count; symbol++) {
			if (lengths[symbol] != len)
				continue;
			table[codes[symbol]] = (uint16_t)(symbol * 16 + len);
			used++;
		}
	}
	return spare == 0 || (spare > 0 && used <= 1);
}

static unsigned
take_symbol(struct inflater *z, const uint16_t *table)
{
	unsigned entry;

	refill_bits(z);
	entry = table[z->bits % TABLE_SIZE];
	z->bits >>= entry % 16;
	z->bit_count -= entry % 16;
	return entry / 16;
}

/* Passes new output to `take`, and keeps the window that matches copy from. */
static bool
flush_output(struct inflater *z)
{
	const struct mz_text fresh = { z->out + z->flushed,
		z->len - z->flushed };

	z->adler = mz_adler32(z->adler, fresh);
	if (!z->take(z->context, fresh))
		return false;
	z->flushed = MZ_MIN(z->len, MZ_WINDOW);
	memmove(z->out, z->out + z->len - z->flushed, z->flushed);
	z->len = z->flushed;
	return true;
}

static bool
make_room(struct inflater *z)
{
	if (is_cut_short(z))
		return refuse(z, "");
	return z->len + MZ_LONGEST_MATCH <= sizeof z->out || flush_output(z);
}

static bool
take_stored_block(struct inflater *z)
{
	unsigned size;

	take_bits(z, z->bit_count % 8);
	size = take_bits(z, 16);
	if ((size ^ take_bits(z, 16)) != 0xFFFF)
		return refuse(z, "a stored block's length is wrong");
	for (; size > 0; size--) {
		if (!make_room(z))
			return false;
		z->out[z->len++] = (char)take_bits(z, 8);
	}
	return true;
}

static bool
copy_match(struct inflater *z, unsigned code)
{
	struct mz_code_range range = mz_length_range(code);
	size_t length = range.base + take_bits(z, range.extra);
	size_t distance;
	char *to = z->out + z->len;

	code = take_symbol(z, z->distances);
	if (code >= MZ_DISTANCE_CODES)
		return refuse(z, "a distance has no code");
	range = mz_distance_range(code);
	distance = range.base + take_bits(z, range.extra);
	if (distance > z->len)
		return refuse(z, "a match reaches back before the start");
	z->len += length;
	for (const char *from = to - distance; length > 0; length--)
		*to++ = *from++;
	return true;
}

static bool
take_coded_block(struct inflater *z)
{
	while (make_room(z)) {
		unsigned symbol = take_symbol(z, z->literals);

		if (symbol == MZ_END_OF_BLOCK)
			return true;
		if (symbol < MZ_END_OF_BLOCK)
			z->out[z->len++] = (char)symbol;
		else if (symbol >= MZ_LITERAL_CODES)
			return refuse(z, "a symbol has no code");
		else if (!copy_match(z, symbol - MZ_FIRST_MATCH_CODE))
			break;
	}
	return false;
}

/* The lengths are those of RFC 1951, section 3.2.6. */
static void
build_fixed_codes(struct inflater *z)
{
	uint8_t lengths[SYMBOLS];

	memset(lengths, 5, DISTANCES);
	build_code(z->distances, lengths, DISTANCES);
	memset(lengths, 8, SYMBOLS);
	memset(lengths + 144, 9, 256 - 144);
	memset(lengths + 256, 7, 280 - 256);
	build_code(z->literals, lengths, SYMBOLS);
}

static bool
take_lengths(struct inflater *z, uint8_t *lengths, size_t count)
{
	static const struct mz_code_range repeats[] = { { 3, 2 }, { 3, 3 },
		{ 11, 7 } };

	for (size_t at = 0; at < count;) {
		unsigned symbol = take_symbol(z, z->distances);
		struct mz_code_range repeat;
		size_t run;

		if (symbol < REPEAT_PREVIOUS) {
			lengths[at++] = (uint8_t)symbol;
			continue;
		}
		if (symbol >= MZ_LENGTH_CODES ||
		    (symbol == REPEAT_PREVIOUS && at == 0))
			return false;
		repeat = repeats[symbol - REPEAT_PREVIOUS];
		run = repeat.base + take_bits(z, repeat.extra);
		if (run > count - at)
			return false;
		memset(lengths + at,
		    symbol == REPEAT_PREVIOUS ? lengths[at - 1] : 0, run);
		at += run;
	}
	return true;
}

/* Returns false if the block's codes are impossible. Until the distance code is
 * known, z->distances holds the code in which the lengths are written. */
static bool
take_dynamic_codes(struct inflater *z)
{
	uint8_t lengths[SYMBOLS + DISTANCES] = { 0 };
	const size_t literals = take_bits(z, 5) + MZ_FIRST_MATCH_CODE;
	const size_t distances = take_bits(z, 5) + 1;
	const size_t listed = take_bits(z, 4) + 4;

	for (size_t i = 0; i < listed; i++)
		lengths[mz_length_order[i]] = (uint8_t)take_bits(z, 3);
	return build_code(z->distances, lengths, MZ_LENGTH_CODES) &&
	    take_lengths(z, lengths, literals + distances) &&
	    build_code(z->literals, lengths, literals) &&
	    build_code(z->distances, lengths + literals, distances);
}

static bool
take_block(struct inflater *z)
{
	const unsigned type = take_bits(z, 2);

	if (type > MZ_DYNAMIC_BLOCK || is_cut_short(z))
		return refuse(z, "a block is of no known kind");
	if (type == MZ_STORED_BLOCK)
		return take_stored_block(z);
	if (type == MZ_FIXED_BLOCK)
		build_fixed_codes(z);
	else if (!take_dynamic_codes(z))
		return refuse(z, "a block's table of codes is impossible");
	return take_coded_block(z);
}

static bool
inflate(struct inflater *z)
{
	const unsigned method = take_bits(z, 8);
	const unsigned flags = take_bits(z, 8);
	uint32_t adler = 0;

	/* The method's high four bits give the window, where 7 is 32 KiB. */
	if (method % 16 != ZLIB_DEFLATE || method / 16 > 7 ||
	    (method * 256 + flags) % 31 != 0 || flags & ZLIB_HAS_DICTIONARY)
		return refuse(z, "it has no zlib header");
	for (bool last = false; !last;) {
		last = take_bits(z, 1);
		if (!take_block(z))
			return false;
	}
	take_bits(z, z->bit_count % 8);
	for (unsigned i = 0; i < 4; i++)
		adler = adler << 8 | take_bits(z, 8);
	if (is_cut_short(z))
		return refuse(z, "");
	return flush_output(z) &&
	    (adler == z->adler || refuse(z, "its checksum is wrong"));
}

bool
mz_inflate(struct mz_text packed, bool (*take)(void *, struct mz_text),
    void *context, struct mz_error *err)
{
	struct inflater *z = mz_alloc(1, sizeof *z, err);
	bool ok;

	if (z == NULL)
		return false;
	z->in = packed;
	z->adler = MZ_ADLER_START;
	z->take = take;
	z->context = context;
	z->err = err;
	ok = inflate(z);
	mz_free(z);
	return ok;
}
