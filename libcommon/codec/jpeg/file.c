#include "codec/jpeg/decoder.h"

const uint8_t mz_jpeg_zigzag[MZ_JPEG_BLOCK_SIZE] = { 0, 1, 8, 16, 9, 2, 3, 10,
	17, 24, 32, 25, 18, 11, 4, 5, 12, 19, 26, 33, 40, 48, 41, 34, 27, 20,
	13, 6, 7, 14, 21, 28, 35, 42, 49, 56, 57, 50, 43, 36, 29, 22, 15, 23,
	30, 37, 44, 51, 58, 59, 52, 45, 38, 31, 39, 46, 53, 60, 61, 54, 47, 55,
	62, 63 };

bool
mz_jpeg_corrupt(const struct mz_jpeg *jpeg, const char *why)
{
	const struct mz_source *source = jpeg->source;
	const uint64_t taken =
	    source->arrived - (source->held.len - source->pos);

	return mz_refuse(source->err, "the JPEG is corrupt near byte %llu: %s",
	    (unsigned long long)taken, why);
}

bool
mz_jpeg_cut_short(const struct mz_jpeg *jpeg, const char *where)
{
	return mz_refuse(jpeg->source->err,
	    "the JPEG is cut short after %llu bytes, %s",
	    (unsigned long long)jpeg->source->arrived, where);
}

bool
mz_jpeg_take_marker(const struct mz_jpeg *jpeg, int *marker)
{
	bool has_prefix = false;
	int byte = mz_source_byte(jpeg->source);

	/* The standard allows only 0xFF as fill, but cameras write zeros. */
	while (byte == 0)
		byte = mz_source_byte(jpeg->source);
	while (byte == MZ_JPEG_PREFIX) {
		has_prefix = true;
		byte = mz_source_byte(jpeg->source);
	}
	*marker = byte;
	if (byte >= 0 && (!has_prefix || byte == 0))
		return mz_jpeg_corrupt(
		    jpeg, "data stands where a marker should");
	return jpeg->source->err->status == MZ_OK;
}
