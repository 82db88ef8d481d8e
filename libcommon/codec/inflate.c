#include "codec/inflate.h"

#include "base/alloc.h"
#include "codec/checksum.h"
#include "codec/flate.h"

/* The fixed codes have two more of each kind than a stream may use. */
#define SYMBOLS (MZ_LITERAL_CODES + 2)
#define DISTANCES (MZ_DISTANCE_CODES + 2)
#define QUICK_BITS 9U
#define NO_SYMBOL SYMBOLS

struct code {
	/* By the next bits: a short code's symbol times 16 plus its length. */
	uint16_t quick[1U << QUICK_BITS];

	/* For longer ones: how many have each length, and symbols in code
	 * order. */
	uint16_t count[MZ_LONGEST_CODE + 1], sorted[SYMBOLS];
};

struct inflater {
	struct mz_text in;
	uint64_t bits;
	unsigned held,
	    padding; /* bits, and how many lie past the input's end */
	struct code literals, distances;
	char out[3 * MZ_WINDOW];
	size_t len, given;
	uint32_t adler;
	bool (*take)(void *, struct mz_text);
	void *context;
	struct mz_error *err;
};

static bool
is_cut(const struct inflater *z)
{
	return z->held < z->padding;
}

static bool
refuse(const struct inflater *z, const char *why)
{
	return mz_refuse(z->err, "the compressed data is %s%s",
	    is_cut(z) ? "cut short" : "corrupt: ", is_cut(z) ? "" : why);
}

static void
top_up(struct inflater *z)
{
	for (; z->held <= 32; z->held += 8) {
		if (z->in.len == 0) {
			z->padding += 8;
		} else {
			z->bits |= (uint64_t)(uint8_t)*z->in.at << z->held;
			mz_text_skip(&z->in, 1);
		}
	}
}

static unsigned
take_bits(struct inflater *z, unsigned count)
{
	unsigned value;

	top_up(z);
	value = (unsigned)z->bits & ((1U << count) - 1);
	z->bits >>= count;
	z->held -= count;
	return value;
}

/* A code may leave room to spare only if it has a single symbol, or none. */
static bool
build_code(struct code *code, const uint8_t *lengths, size_t count)
{
	uint16_t codes[SYMBOLS];
	long spare = mz_assign_codes(lengths, count, codes);
	size_t used = 0;

	memset(code, 0, sizeof *code);
	for (unsigned len = 1; len <= MZ_LONGEST_CODE; len++) {
		for (unsigned symbol = 0; symbol < count; symbol++) {
			if (lengths[symbol] != len)
				continue;
			code->count[len]++;
			code->sorted[used++] = (uint16_t)symbol;
			for (unsigned at = codes[symbol];
			     len <= QUICK_BITS && at < MZ_COUNT(code->quick);
			     at += 1U << len)
				code->quick[at] = (uint16_t)(symbol * 16 + len);
		}
	}
	return spare == 0 || (spare > 0 && used <= 1);
}

static unsigned
take_symbol(struct inflater *z, const struct code *code)
{
	unsigned entry, rank = 0, before = 0;

	top_up(z);
	entry = code->quick[z->bits % MZ_COUNT(code->quick)];
	if (entry != 0) {
		z->bits >>= entry % 16;
		z->held -= entry % 16;
		return entry / 16;
	}
	for (unsigned len = 1; len <= MZ_LONGEST_CODE; len++) {
		rank = rank * 2 + take_bits(z, 1);
		if (rank < code->count[len])
			return code->sorted[before + rank];
		rank -= code->count[len];
		before += code->count[len];
	}
	return NO_SYMBOL;
}

/* Hands over what is new, and keeps the window that matches may reach into. */
static bool
hand_over(struct inflater *z)
{
	const struct mz_text fresh = { z->out + z->given, z->len - z->given };

	z->adler = mz_adler32(z->adler, fresh);
	if (!z->take(z->context, fresh))
		return false;
	z->given = MZ_MIN(z->len, MZ_WINDOW);
	memmove(z->out, z->out + z->len - z->given, z->given);
	z->len = z->given;
	return true;
}

static bool
make_room(struct inflater *z)
{
	if (is_cut(z))
		return refuse(z, "");
	return z->len + MZ_LONGEST_MATCH <= sizeof z->out || hand_over(z);
}

static bool
stored_block(struct inflater *z)
{
	unsigned size;

	take_bits(z, z->held % 8);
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
	struct mz_span span = mz_length_span(code);
	size_t length = span.base + take_bits(z, span.extra), distance;
	char *to = z->out + z->len;

	code = take_symbol(z, &z->distances);
	if (code >= MZ_DISTANCE_CODES)
		return refuse(z, "a distance has no code");
	span = mz_distance_span(code);
	distance = span.base + take_bits(z, span.extra);
	if (distance > z->len)
		return refuse(z, "a match reaches back before the start");
	z->len += length;
	for (const char *from = to - distance; length > 0; length--)
		*to++ = *from++;
	return true;
}

static bool
coded_block(struct inflater *z)
{
	while (make_room(z)) {
		unsigned symbol = take_symbol(z, &z->literals);

		if (symbol == MZ_END_OF_BLOCK)
			return true;
		if (symbol < MZ_END_OF_BLOCK)
			z->out[z->len++] = (char)symbol;
		else if (symbol >= MZ_LITERAL_CODES)
			return refuse(z, "a symbol has no code");
		else if (!copy_match(z, symbol - MZ_END_OF_BLOCK - 1))
			break;
	}
	return false;
}

static bool
fixed_codes(struct inflater *z)
{
	uint8_t lengths[SYMBOLS];

	memset(lengths, 5, DISTANCES);
	build_code(&z->distances, lengths, DISTANCES);
	for (unsigned i = 0; i < SYMBOLS; i++)
		lengths[i] = i < 144 || i >= 280 ? 8 : i < 256 ? 9 : 7;
	return build_code(&z->literals, lengths, SYMBOLS);
}

static bool
take_lengths(struct inflater *z, uint8_t *lengths, size_t count)
{
	static const struct mz_span repeats[] = { { 3, 2 }, { 3, 3 },
		{ 11, 7 } };

	for (size_t at = 0; at < count;) {
		unsigned symbol = take_symbol(z, &z->distances);
		size_t run;

		if (symbol < 16) {
			lengths[at++] = (uint8_t)symbol;
			continue;
		}
		if (symbol >= MZ_LENGTH_CODES || (symbol == 16 && at == 0))
			return false;
		run = repeats[symbol - 16].base +
		    take_bits(z, repeats[symbol - 16].extra);
		if (run > count - at)
			return false;
		memset(lengths + at, symbol == 16 ? lengths[at - 1] : 0, run);
		at += run;
	}
	return true;
}

/* The distance code's place first serves for the code of the lengths. */
static bool
dynamic_codes(struct inflater *z)
{
	static const uint8_t order[] = MZ_LENGTH_ORDER;
	uint8_t lengths[SYMBOLS + DISTANCES] = { 0 };
	const size_t literals = take_bits(z, 5) + 257;
	const size_t distances = take_bits(z, 5) + 1;
	const size_t listed = take_bits(z, 4) + 4;

	for (size_t i = 0; i < listed; i++)
		lengths[order[i]] = (uint8_t)take_bits(z, 3);
	return (build_code(&z->distances, lengths, MZ_LENGTH_CODES) &&
		   take_lengths(z, lengths, literals + distances) &&
		   build_code(&z->literals, lengths, literals) &&
		   build_code(&z->distances, lengths + literals, distances)) ||
	    refuse(z, "a block's table of codes is impossible");
}

static bool
inflate(struct inflater *z)
{
	const unsigned method = take_bits(z, 8), flags = take_bits(z, 8);
	uint32_t adler = 0;

	if (method % 16 != 8 || method > 0x78 ||
	    (method * 256 + flags) % 31 != 0 || flags & 0x20)
		return refuse(z, "it has no zlib header");
	for (bool last = false; !last;) {
		unsigned kind;

		last = take_bits(z, 1);
		kind = take_bits(z, 2);
		if (kind == 3 || is_cut(z))
			return refuse(z, "a block is of no known kind");
		if (kind == 0 ?
			!stored_block(z) :
			!((kind == 1 ? fixed_codes(z) : dynamic_codes(z)) &&
			    coded_block(z)))
			return false;
	}
	take_bits(z, z->held % 8);
	for (unsigned i = 0; i < 4; i++)
		adler = adler << 8 | take_bits(z, 8);
	if (is_cut(z))
		return refuse(z, "");
	return hand_over(z) &&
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
