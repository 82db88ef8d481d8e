#include "render/image/rgb_png.h"

#include "codec/zlib.h"
#include "render/image/png_file.h"

/* Writes a row's filter byte, and then its difference from the row above. */
static void
filter_row(const struct mz_pixels *pixels, uint32_t y, uint8_t *filtered)
{
	const size_t size = (size_t)pixels->width * 3;
	const uint8_t *row = mz_pixel_at(pixels, 0, y);

	*filtered++ = MZ_PNG_FILTER_UP;
	memcpy(filtered, row, size);
	if (y > 0) {
		const uint8_t *above = row - size;

		for (size_t i = 0; i < size; i++)
			filtered[i] = (uint8_t)(filtered[i] - above[i]);
	}
}

bool
mz_put_rgb_png(struct mz_sink *out, const struct mz_pixels *pixels,
    struct mz_text note, struct mz_error *err)
{
	const size_t size = 1 + (size_t)pixels->width * 3;
	uint8_t *filtered = mz_alloc(size, 1, err);
	struct mz_sink data = { 0 };
	struct mz_deflater *deflater =
	    filtered != NULL ? mz_deflate_begin(&data, err) : NULL;

	if (deflater == NULL) {
		mz_free(filtered);
		return false;
	}
	mz_put_png_header(out, pixels->width, pixels->height, MZ_PNG_RGB, 8);
	mz_put_png_note(out, note);
	for (uint32_t y = 0; y < pixels->height && out->error == 0; y++) {
		filter_row(pixels, y, filtered);
		mz_deflate(
		    deflater, (struct mz_text){ (const char *)filtered, size });
		if (data.len >= MZ_PNG_CHUNK_SIZE)
			mz_put_png_chunk(out, "IDAT", &data);
	}
	mz_deflate_end(deflater);
	mz_put_png_chunk(out, "IDAT", &data);
	mz_put_png_chunk(out, "IEND", &data);
	mz_sink_free(&data);
	mz_free(filtered);
	return mz_sink_check(out, err);
}
