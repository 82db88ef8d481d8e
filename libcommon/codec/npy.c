#include "codec/npy.h"

#include <stdio.h>

#include "base/number.h"
#include "codec/decoders.h"

/* The data begins at a multiple of 64, and this has room for any shape. */
#define HEADER_SIZE 128U
#define PREFACE_SIZE 10U

void
mz_put_npy_header(struct mz_sink *out, const struct mz_npy_shape *shape)
{
	const uint8_t version_and_length[] = { 1, 0, HEADER_SIZE - PREFACE_SIZE,
		0 };
	char dictionary[HEADER_SIZE], floors[24] = "";

	if (shape->floors > 1)
		snprintf(
		    floors, sizeof floors, "%u, ", (unsigned)shape->floors);
	snprintf(dictionary, sizeof dictionary,
	    "{'descr': '%s', 'fortran_order': False, 'shape': (%llu, %s%lu, "
	    "%lu), }",
	    shape->item_size == 1 ? "|u1" : "<u2",
	    (unsigned long long)shape->count, floors,
	    (unsigned long)shape->height, (unsigned long)shape->width);
	mz_puts(out, MZ_NPY_MAGIC);
	mz_put(out, version_and_length, sizeof version_and_length);
	mz_putf(
	    out, "%-*s\n", (int)(HEADER_SIZE - PREFACE_SIZE - 1), dictionary);
}

/* Returns the header from a key's value on, or else nothing. */
static struct mz_text
value_of(struct mz_text header, const char *key)
{
	mz_text_skip_past(&header, key);
	return mz_text_trim_left(header);
}

static bool
parse_type(struct mz_text text, struct mz_npy_shape *shape)
{
	if (text.len < 5 || text.at[0] != '\'' || text.at[4] != '\'' ||
	    memchr("|<>", text.at[1], 3) == NULL ||
	    memchr("buif", text.at[2], 4) == NULL ||
	    memchr("1248", text.at[3], 4) == NULL)
		return false;
	shape->is_big_endian = text.at[1] == '>';
	shape->type = text.at[2];
	shape->item_size = (size_t)(text.at[3] - '0');
	return shape->type != 'f' || shape->item_size > 1;
}

static bool
parse_shape(struct mz_text text, struct mz_npy_shape *shape)
{
	unsigned dimensions = 0;

	if (!mz_text_take(&text, "("))
		return false;
	shape->height = shape->width = 1;
	while (!mz_text_take(&text, ")")) {
		shape->count = shape->height;
		shape->height = shape->width;
		if (!mz_take_digits(&text, &shape->width) || ++dimensions > 3)
			return false;
		mz_text_take(&text, ",");
		text = mz_text_trim_left(text);
	}
	shape->is_stack = dimensions == 3;
	return dimensions >= 2;
}

/* The version's two bytes are followed by the length of a Python dictionary,
 * and then its text. Returns false with no failure if they are cut short. */
static bool
take_dictionary(struct mz_source *source, struct mz_text *header)
{
	const uint8_t *bytes = mz_take_bytes(source, 2);
	const unsigned size = bytes != NULL && bytes[0] == 1 ? 2 : 4;

	if (bytes != NULL && (bytes[0] < 1 || bytes[0] > 3))
		return mz_refuse(
		    source->err, "its header is of no known version");
	bytes = mz_take_bytes(source, size);
	if (bytes == NULL)
		return false;
	header->len = mz_load_little(bytes, size);
	if (header->len > MZ_MAX_TEXT)
		return mz_refuse(
		    source->err, "its header is longer than " MZ_TEXT_LIMIT);
	header->at = (const char *)mz_take_bytes(source, header->len);
	return header->at != NULL;
}

bool
mz_take_npy_header(struct mz_source *source, struct mz_npy_shape *shape)
{
	struct mz_text header = { "", 0 }, order;

	if (!take_dictionary(source, &header))
		return mz_refuse(source->err, "its header is cut short");
	order = value_of(header, "'fortran_order':");
	if (!parse_type(value_of(header, "'descr':"), shape))
		return mz_refuse(source->err,
		    "its items are not numbers or booleans: save it with "
		    "astype('uint8')");
	shape->is_fortran = mz_text_take(&order, "True");
	return parse_shape(value_of(header, "'shape':"), shape) ||
	    mz_refuse(source->err, "its shape is neither (H, W) nor (N, H, W)");
}

/* Reads a float of IEEE 754 with so many bits of exponent and of fraction. The
 * infinities and NaN come out as large numbers. */
static double
float_of(uint64_t bits, unsigned exponent_bits, unsigned fraction_bits)
{
	const uint64_t one = UINT64_C(1) << fraction_bits;
	const int exponent =
	    (int)(bits >> fraction_bits & ((1U << exponent_bits) - 1));
	const int bias = (1 << (exponent_bits - 1)) - 1;
	const double size =
	    ldexp((double)(bits % one + (exponent > 0 ? one : 0)),
		MZ_MAX(exponent, 1) - bias - (int)fraction_bits);

	return bits >> (exponent_bits + fraction_bits) != 0 ? -size : size;
}

double
mz_npy_item(const struct mz_npy_shape *shape, const uint8_t *bytes)
{
	const unsigned size = (unsigned)shape->item_size, spare = 64 - 8 * size;
	const uint64_t bits = mz_load_number(bytes, size, shape->is_big_endian);

	if (shape->type == 'f' && size == 2)
		return float_of(bits, 5, 10);
	if (shape->type == 'f')
		return size == 4 ? float_of(bits, 8, 23) :
				   float_of(bits, 11, 52);
	if (shape->type == 'i' && bits >> (8 * size - 1) != 0)
		return -(double)((0 - bits) << spare >> spare);
	return (double)bits;
}
