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
	char dictionary[HEADER_SIZE];

	snprintf(dictionary, sizeof dictionary,
	    "{'descr': '|u1', 'fortran_order': False, 'shape': (%llu, %llu, "
	    "%llu), }",
	    (unsigned long long)shape->count, (unsigned long long)shape->height,
	    (unsigned long long)shape->width);
	mz_puts(out, MZ_NPY_MAGIC);
	mz_put(out, version_and_length, sizeof version_and_length);
	mz_putf(
	    out, "%-*s\n", (int)(HEADER_SIZE - PREFACE_SIZE - 1), dictionary);
}

/* Returns the header from a key's value on, or else nothing. */
static struct mz_text
value_of(struct mz_text header, const char *key)
{
	while (header.len > 0 && !mz_text_take(&header, key))
		mz_text_skip(&header, 1);
	return mz_text_trim_left(header);
}

static bool
parse_type(struct mz_text text, size_t *item_size)
{
	static const char *const types[] = { "'|u1'", "'|i1'", "'|b1'", "'<u1'",
		"'<i1'", "'<u2'", "'<i2'", "'<u4'", "'<i4'", "'<u8'", "'<i8'" };

	for (size_t i = 0; i < MZ_COUNT(types); i++) {
		if (mz_text_take(&text, types[i])) {
			*item_size = (size_t)(types[i][3] - '0');
			return true;
		}
	}
	return false;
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
	return dimensions >= 2;
}

static bool
refuse_cut_header(const struct mz_source *source)
{
	return mz_refuse(source->err, "its header is cut short");
}

/* The version's two bytes are followed by the length of a Python dictionary,
 * and then its text. */
static bool
take_dictionary(struct mz_source *source, struct mz_text *header)
{
	const uint8_t *bytes = mz_take_bytes(source, 2);
	unsigned size;

	if (bytes == NULL)
		return refuse_cut_header(source);
	if (bytes[0] < 1 || bytes[0] > 3)
		return mz_refuse(
		    source->err, "its header is of no known version");
	size = bytes[0] == 1 ? 2 : 4;
	bytes = mz_take_bytes(source, size);
	if (bytes == NULL)
		return refuse_cut_header(source);
	header->len = mz_load_little(bytes, size);
	if (header->len > MZ_MAX_TEXT)
		return mz_refuse(
		    source->err, "its header is longer than " MZ_TEXT_LIMIT);
	header->at = (const char *)mz_take_bytes(source, header->len);
	return header->at != NULL || refuse_cut_header(source);
}

bool
mz_take_npy_header(struct mz_source *source, struct mz_npy_shape *shape)
{
	struct mz_text header = { "", 0 }, order;

	if (!take_dictionary(source, &header))
		return false;
	order = value_of(header, "'fortran_order':");
	if (!parse_type(value_of(header, "'descr':"), &shape->item_size))
		return mz_refuse(source->err,
		    "its items are not whole numbers with the low byte first: "
		    "save it with astype('uint8')");
	if (!mz_text_take(&order, "False"))
		return mz_refuse(source->err,
		    "it is not stored row by row: save it with "
		    "ascontiguousarray()");
	return parse_shape(value_of(header, "'shape':"), shape) ||
	    mz_refuse(source->err, "its shape is neither (H, W) nor (N, H, W)");
}
