#include "codec/jpeg/bits.h"

#include "base/bits.h"
#include "codec/checksum.h"

/* Takes a byte of data, or returns -1 where the data stops. In the data, a byte
 * that would be a marker's prefix has a zero after it. */
static int
take_byte(struct mz_source *source)
{
	if (mz_source_peek(source) != MZ_JPEG_PREFIX)
		return mz_source_byte(source);
	for (;;) {
		const struct mz_text ahead = mz_source_ahead(source, 2);

		if (ahead.len < 2)
			return -1;
		if (ahead.at[1] == 0) {
			source->pos += 2;
			return MZ_JPEG_PREFIX;
		}
		if ((uint8_t)ahead.at[1] != MZ_JPEG_PREFIX)
			return -1;
		source->pos++;
	}
}

/* Takes four bytes at once, if they are at hand and none is a prefix. */
static bool
take_four_bytes(struct mz_jpeg_bits *bits)
{
	const uint32_t each_byte = (uint32_t)(MZ_EACH_BYTE >> 32);
	struct mz_source *source = bits->source;
	uint32_t four;

	if (source->held.len - source->pos < 4)
		return false;
	four = mz_load_big32(source->held.data + source->pos);
	if (((~four - each_byte) & four & each_byte * 0x80) != 0)
		return false;
	source->pos += 4;
	bits->word |= (uint64_t)four << (32 - bits->count);
	bits->count += 32;
	return true;
}

void
mz_jpeg_bits_refill(struct mz_jpeg_bits *bits)
{
	if (take_four_bytes(bits))
		return;
	while (bits->count < 32) {
		const int byte = take_byte(bits->source);

		bits->count += 8;
		if (byte < 0)
			bits->padding += 8;
		else
			bits->word |= (uint64_t)byte << (64 - bits->count);
	}
}
