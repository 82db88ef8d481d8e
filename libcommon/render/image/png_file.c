#include "render/image/png_file.h"

#include "codec/checksum.h"
#include "codec/image.h"

void
mz_put_png_chunk(struct mz_sink *out, const char *name, struct mz_sink *data)
{
	const uint32_t name_crc = mz_crc32(MZ_CRC_START, mz_text_of(name));

	mz_put_big32(out, (uint32_t)data->len);
	mz_puts(out, name);
	mz_put_sink(out, data);
	mz_put_big32(out, mz_crc32(name_crc, mz_text_in(data)));
	data->len = 0;
}

void
mz_put_png_header(struct mz_sink *out, uint32_t width, uint32_t height,
    enum mz_png_kind kind, unsigned depth)
{
	struct mz_sink data = { 0 };

	mz_puts(out, MZ_PNG_SIGNATURE);
	mz_put_big32(&data, width);
	mz_put_big32(&data, height);
	mz_putc(&data, (char)depth);
	mz_putc(&data, (char)kind);
	mz_put_repeat(&data, 0, 3); /* deflate, usual filters, no interlace */
	mz_put_png_chunk(out, "IHDR", &data);
	mz_sink_free(&data);
}

void
mz_put_png_note(struct mz_sink *out, struct mz_text note)
{
	struct mz_sink data = { 0 };

	if (note.len == 0)
		return;
	mz_put(&data, MZ_IMAGE_NOTE, sizeof MZ_IMAGE_NOTE);
	mz_put_text(&data, note);
	mz_put_png_chunk(out, "tEXt", &data);
	mz_sink_free(&data);
}
