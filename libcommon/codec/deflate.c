/* A DEFLATE compressor: greedy LZ77 matching over hash chains, and dynamic
 * Huffman codes for every block. */
#include "codec/zlib.h"

#include "base/alloc.h"
#include "base/bits.h"
#include "codec/checksum.h"

#define BLOCK (4 * MZ_WINDOW)
#define ZLIB_HEADER "\x78\x5E"
#define HASH_BITS 15U
#define MIN_MATCH 4U
#define MAX_CHAIN 12U
#define LONGEST_LENGTH_CODE 7U

struct code {
	uint32_t frequency[MZ_LITERAL_CODES];
	uint8_t lengths[MZ_LITERAL_CODES];
	uint16_t bits[MZ_LITERAL_CODES];
};

/* `value` is a literal byte if the distance is 0, and else a match's length. */
struct token {
	uint16_t value, distance;
};

struct mz_deflater {
	struct mz_sink *out;
	uint32_t bits, bit_count, adler;

	/* `data` has the window, and then input that is not yet compressed. The
	 * hash chains hold offsets into it plus 1, so that 0 ends a chain. */
	uint8_t data[MZ_WINDOW + BLOCK + 8];
	uint32_t done, len;
	uint32_t head[1U << HASH_BITS], prev[MZ_WINDOW];

	struct token tokens[MZ_WINDOW + BLOCK];
	struct code literals, distances, lengths;
};

static void
put_bits(struct mz_deflater *z, uint32_t value, unsigned count)
{
	z->bits |= value << z->bit_count;
	for (z->bit_count += count; z->bit_count >= 8;
	     z->bit_count -= 8, z->bits >>= 8)
		mz_putc(z->out, (char)(z->bits & 0xFF));
}

static void
put_symbol(struct mz_deflater *z, const struct code *code, unsigned symbol)
{
	put_bits(z, code->bits[symbol], code->lengths[symbol]);
}

static size_t
lightest(const uint32_t *weight, size_t count)
{
	size_t best = count;

	for (size_t i = 0; i < count; i++)
		if (weight[i] > 0 &&
		    (best == count || weight[i] < weight[best]))
			best = i;
	return best;
}

/* Sets the code's lengths by Huffman's algorithm, and returns the longest.
 * tree[i] is the leaf that stands for the subtree which holds symbol i. */
static unsigned
huffman_lengths(struct code *code, size_t count)
{
	uint32_t weight[MZ_LITERAL_CODES];
	uint16_t tree[MZ_LITERAL_CODES];
	unsigned longest = 0;

	memcpy(weight, code->frequency, sizeof weight);
	memset(code->lengths, 0, sizeof code->lengths);
	for (size_t i = 0; i < count; i++)
		tree[i] = (uint16_t)i;
	for (;;) {
		const size_t a = lightest(weight, count);
		const uint32_t weight_a = weight[a];
		size_t b;

		weight[a] = 0;
		if ((b = lightest(weight, count)) == count)
			return longest;
		weight[b] += weight_a;
		for (size_t i = 0; i < count; i++) {
			if (tree[i] == a || tree[i] == b) {
				tree[i] = (uint16_t)b;
				code->lengths[i]++;
				longest = MZ_MAX(longest, code->lengths[i]);
			}
		}
	}
}

/* Symbols 0 and 1 always count as used, since a code needs at least two. A code
 * that is too long is shortened by halving the frequencies to even them. */
static void
make_code(struct code *code, size_t count, unsigned limit)
{
	code->frequency[0] |= 1;
	code->frequency[1] |= 1;
	while (huffman_lengths(code, count) > limit)
		for (size_t i = 0; i < count; i++)
			code->frequency[i] = (code->frequency[i] + 1) / 2;
	mz_assign_codes(code->lengths, count, code->bits);
	memset(code->frequency, 0, sizeof code->frequency);
}

/* Returns the code of a length or a distance that is `offset` above the least.
 * Each doubling of that has 2^`bits` codes. */
static unsigned
code_of(unsigned offset, unsigned bits)
{
	const unsigned extra = mz_bit_length(offset >> bits | 1) - 1;

	return (extra << bits) + (offset >> extra);
}

static unsigned
symbol_of(struct token token)
{
	if (token.distance == 0)
		return token.value;
	return MZ_FIRST_MATCH_CODE +
	    (token.value == MZ_LONGEST_MATCH ? 28 :
					       code_of(token.value - 3U, 2));
}

/* Puts an offset at the head of its hash chain, and returns the old head. */
static uint32_t
insert_hash(struct mz_deflater *z, uint32_t at)
{
	const uint32_t four_bytes = (uint32_t)mz_load64(z->data + at);
	uint32_t *head = &z->head[four_bytes * 0x9E3779B1U >> (32 - HASH_BITS)];

	z->prev[at % MZ_WINDOW] = *head;
	*head = at + 1;
	return z->prev[at % MZ_WINDOW];
}

static struct token
next_token(struct mz_deflater *z, uint32_t at)
{
	const uint32_t most = MZ_MIN(z->len - at, MZ_LONGEST_MATCH);
	struct token best = { MIN_MATCH - 1, 0 };
	uint32_t from = insert_hash(z, at);

	for (unsigned tries = 0; tries < MAX_CHAIN && best.value < most &&
	     from > 0 && at - from < MZ_WINDOW - 1;
	     tries++, from = z->prev[(from - 1) % MZ_WINDOW]) {
		uint32_t length = 0;

		while (length < most &&
		    z->data[from - 1 + length] == z->data[at + length])
			length++;
		if (length > best.value)
			best = (struct token){ (uint16_t)length,
				(uint16_t)(at + 1 - from) };
	}
	return best.distance > 0 ? best : (struct token){ z->data[at], 0 };
}

static size_t
tokenize(struct mz_deflater *z)
{
	size_t count = 0;

	while (z->done < z->len) {
		const struct token token = next_token(z, z->done);
		const uint32_t end =
		    z->done + (token.distance > 0 ? token.value : 1U);

		z->tokens[count++] = token;
		z->literals.frequency[symbol_of(token)]++;
		if (token.distance > 0)
			z->distances
			    .frequency[code_of(token.distance - 1U, 1)]++;

		/* Only the end of a long match is worth hashing. */
		for (uint32_t at = end - MZ_MIN(end - z->done - 1, 8); at < end;
		     at++)
			insert_hash(z, at);
		z->done = end;
	}
	z->literals.frequency[MZ_END_OF_BLOCK]++;
	return count;
}

static void
put_codes(struct mz_deflater *z)
{
	uint8_t all[MZ_LITERAL_CODES + MZ_DISTANCE_CODES];

	make_code(&z->literals, MZ_LITERAL_CODES, MZ_LONGEST_CODE);
	make_code(&z->distances, MZ_DISTANCE_CODES, MZ_LONGEST_CODE);
	memcpy(all, z->literals.lengths, MZ_LITERAL_CODES);
	memcpy(all + MZ_LITERAL_CODES, z->distances.lengths, MZ_DISTANCE_CODES);
	for (size_t i = 0; i < sizeof all; i++)
		z->lengths.frequency[all[i]]++;
	make_code(&z->lengths, MZ_LENGTH_CODES, LONGEST_LENGTH_CODE);
	put_bits(z, MZ_LITERAL_CODES - MZ_FIRST_MATCH_CODE, 5);
	put_bits(z, MZ_DISTANCE_CODES - 1, 5);
	put_bits(z, MZ_LENGTH_CODES - 4, 4);
	for (size_t i = 0; i < MZ_LENGTH_CODES; i++)
		put_bits(z, z->lengths.lengths[mz_length_order[i]], 3);
	for (size_t i = 0; i < sizeof all; i++)
		put_symbol(z, &z->lengths, all[i]);
}

static void
put_token(struct mz_deflater *z, struct token token)
{
	unsigned code = symbol_of(token);
	struct mz_code_range range;

	put_symbol(z, &z->literals, code);
	if (token.distance == 0)
		return;
	range = mz_length_range(code - MZ_FIRST_MATCH_CODE);
	put_bits(z, token.value - range.base, range.extra);
	code = code_of(token.distance - 1U, 1);
	put_symbol(z, &z->distances, code);
	range = mz_distance_range(code);
	put_bits(z, token.distance - range.base, range.extra);
}

static void
put_block(struct mz_deflater *z, bool last)
{
	const size_t count = tokenize(z);

	put_bits(z, last, 1);
	put_bits(z, MZ_DYNAMIC_BLOCK, 2);
	put_codes(z);
	for (size_t i = 0; i < count; i++)
		put_token(z, z->tokens[i]);
	put_symbol(z, &z->literals, MZ_END_OF_BLOCK);
}

struct mz_deflater *
mz_deflate_begin(struct mz_sink *out, struct mz_error *err)
{
	struct mz_deflater *z = mz_alloc(1, sizeof *z, err);

	if (z != NULL) {
		z->out = out;
		z->adler = MZ_ADLER_START;
		mz_puts(out, ZLIB_HEADER);
	}
	return z;
}

void
mz_deflate(struct mz_deflater *z, struct mz_text data)
{
	z->adler = mz_adler32(z->adler, data);
	while (data.len > 0) {
		const size_t count =
		    MZ_MIN(data.len, MZ_WINDOW + BLOCK - z->len);

		memcpy(z->data + z->len, data.at, count);
		z->len += (uint32_t)count;
		mz_text_skip(&data, count);
		if (z->len < MZ_WINDOW + BLOCK)
			break;
		put_block(z, false);
		memcpy(z->data, z->data + BLOCK, MZ_WINDOW);
		z->done = z->len = MZ_WINDOW;
		for (size_t i = 0; i < MZ_COUNT(z->head); i++)
			z->head[i] -= MZ_MIN(z->head[i], BLOCK);
		for (size_t i = 0; i < MZ_COUNT(z->prev); i++)
			z->prev[i] -= MZ_MIN(z->prev[i], BLOCK);
	}
}

void
mz_deflate_end(struct mz_deflater *z)
{
	put_block(z, true);
	put_bits(z, 0, (8 - z->bit_count) % 8);
	mz_put_big32(z->out, z->adler);
	mz_free(z);
}
