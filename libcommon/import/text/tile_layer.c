/* Decodes a Tiled layer: CSV, a list of numbers or of <tile> tags, or 32-bit
 * words in base64, perhaps packed with zlib. */
#include "codec/json.h"
#include "codec/zlib.h"
#include "import/text/document.h"

#define WORD_BYTES 4U

struct decoder {
	struct mz_list *tiles;
	uint64_t count;
	unsigned long line;
	uint32_t word;
	unsigned bytes; /* of `word` so far */
	struct mz_error *err;
};

static bool
refuse_layer(const struct decoder *decoder)
{
	return mz_refuse(decoder->err,
	    "the layer on line %lu is not %llu tiles, as the map's size needs",
	    decoder->line, (unsigned long long)decoder->count);
}

static bool
add_tile(const struct decoder *decoder, uint64_t tile)
{
	if (decoder->tiles->count == decoder->count || tile > UINT32_MAX)
		return refuse_layer(decoder);
	return mz_list_push(decoder->tiles, tile & MZ_TILE_BITS, decoder->err);
}

static bool
take_numbers(const struct decoder *decoder, struct mz_text text)
{
	uint64_t tile;

	while (text.len > 0) {
		if (*text.at == ',' || mz_json_is_space(*text.at))
			mz_text_skip(&text, 1);
		else if (!mz_take_digits(&text, &tile) ||
		    !add_tile(decoder, tile))
			return refuse_layer(decoder);
	}
	return true;
}

static bool
take_words(void *context, struct mz_text bytes)
{
	struct decoder *decoder = context;

	for (size_t i = 0; i < bytes.len; i++) {
		decoder->word =
		    decoder->word >> 8 | (uint32_t)(uint8_t)bytes.at[i] << 24;
		if (++decoder->bytes % WORD_BYTES == 0 &&
		    !add_tile(decoder, decoder->word))
			return false;
	}
	return true;
}

/* Anything but a digit of base64 is white space or padding. */
static void
put_decoded(struct mz_sink *out, struct mz_text text)
{
	static const char digits[] =
	    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
	uint32_t group = 0;
	unsigned bits = 0;

	for (size_t i = 0; i < text.len; i++) {
		const char *digit =
		    memchr(digits, text.at[i], sizeof digits - 1);

		if (digit == NULL)
			continue;
		group = group << 6 | (uint32_t)(digit - digits);
		bits += 6;
		if (bits >= 8)
			mz_putc(out, (char)(group >> (bits -= 8)));
	}
}

static bool
take_base64(struct decoder *decoder, struct mz_text text, bool is_packed)
{
	struct mz_sink bytes = { 0 };
	bool ok;

	put_decoded(&bytes, text);
	ok = mz_sink_check(&bytes, decoder->err);
	if (ok && is_packed)
		ok = mz_inflate(
		    mz_text_in(&bytes), take_words, decoder, decoder->err);
	else if (ok)
		ok = take_words(decoder, mz_text_in(&bytes));
	mz_sink_free(&bytes);
	return ok;
}

/* In XML the encoding is an attribute of <data>, whose text a comment may
 * split. In JSON it is a member of the layer. */
bool
mz_decode_tile_layer(const struct mz_element *layer, uint64_t count,
    struct mz_list *tiles, struct mz_error *err)
{
	const struct mz_element *data = mz_member(layer, "data");
	const struct mz_element *owner =
	    mz_is_kind(data, MZ_OBJECT) ? data : layer;
	const struct mz_text packing = mz_member_text(owner, "compression");
	const bool is_base64 =
	    mz_text_is(mz_member_text(owner, "encoding"), "base64");
	struct decoder decoder = { tiles, count, layer->line, .err = err };
	bool ok = true;

	tiles->count = 0;
	if (is_base64 && packing.len > 0 && !mz_text_is(packing, "zlib"))
		return mz_refuse(err,
		    "the layer on line %lu is packed, and not with zlib: "
		    "choose that or CSV as the Tile Layer Format in Tiled's "
		    "Map Properties",
		    decoder.line);
	if (is_base64)
		ok = take_base64(&decoder,
		    mz_text_under(owner == data ? mz_member(data, "") : data),
		    packing.len > 0);
	for (uint32_t i = 1; !is_base64 && ok && data != NULL && i < data->size;
	     i += data[i].size)
		if (data[i].kind == MZ_OBJECT && data[i].count == 0)
			ok = add_tile(&decoder, 0);
		else if (data[i].kind == MZ_OBJECT)
			ok = take_numbers(
			    &decoder, mz_member_text(&data[i], "gid"));
		else if (data[i].key_len == 0)
			ok = take_numbers(&decoder, mz_text_under(&data[i]));
	return (ok && tiles->count == count) || refuse_layer(&decoder);
}
