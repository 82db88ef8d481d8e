/* A PNG, row by row: one bit a pixel if it is plain, else a palette. */
#include "codec/checksum.h"
#include "codec/deflate.h"
#include "codec/image.h"
#include "render/picture/image.h"

#define CHUNK_SIZE 32768U
#define FILTER_UP 2

/* Writes what `data` holds as a chunk, and empties it. */
static void
put_chunk(struct mz_sink *out, const char *name, struct mz_sink *data)
{
	mz_put_big32(out, (uint32_t)data->len);
	mz_puts(out, name);
	mz_put_sink(out, data);
	mz_put_big32(out,
	    mz_crc32(
		mz_crc32(MZ_CRC_START, mz_text_of(name)), mz_text_in(data)));
	data->len = 0;
}

static void
put_head(const struct mz_render *render, const struct mz_raster *raster,
    struct mz_text note, struct mz_sink *data)
{
	const bool plain = mz_raster_is_plain(raster);

	mz_puts(render->out, MZ_PNG_SIGNATURE);
	mz_put_big32(data, raster->width);
	mz_put_big32(data, raster->height);
	mz_put(data, plain ? "\1\0\0\0" : "\10\3\0\0", 5);
	put_chunk(render->out, "IHDR", data);
	for (unsigned i = 0; !plain && i < 3 * MZ_COLORS; i++)
		mz_putc(data, (char)(mz_rgb(i / 3) >> (16 - i % 3 * 8) & 0xFF));
	if (!plain)
		put_chunk(render->out, "PLTE", data);
	if (note.len > 0) {
		mz_put(data, MZ_IMAGE_NOTE, sizeof MZ_IMAGE_NOTE);
		mz_put_text(data, note);
		put_chunk(render->out, "tEXt", data);
	}
	if (raster->title.len > 0) {
		mz_put(data, "Title\0\0\0\0", 10);
		mz_put_text(data, raster->title);
		put_chunk(render->out, "iTXt", data);
	}
}

/* A row that repeats the last is sent as its difference from it: all zeros. */
static void
put_rows(struct mz_render *render, struct mz_raster *raster, uint8_t *rows,
    size_t size, struct mz_sink *data)
{
	struct mz_deflater *z = mz_deflate_begin(data, render->err);
	uint8_t *row = rows,
		*last = rows + size, *const repeat = rows + 2 * size;

	if (z == NULL)
		return;
	repeat[0] = FILTER_UP;
	for (uint32_t y = 0; y < raster->height && render->out->error == 0;
	     y++) {
		bool differs = mz_raster_next(raster);

		if (differs && mz_raster_is_plain(raster))
			mz_pack_row(raster, row + 1);
		else if (differs)
			memcpy(row + 1, raster->pixels, raster->width);
		differs = differs && (y == 0 || memcmp(row, last, size) != 0);
		mz_deflate(z,
		    (struct mz_text){
			(const char *)(differs ? row : repeat), size });
		if (differs) {
			last = row;
			row = row == rows ? rows + size : rows;
		}
		if (data->len >= CHUNK_SIZE)
			put_chunk(render->out, "IDAT", data);
		mz_tick_row(render->progress, "drawing", y, raster->height);
	}
	mz_deflate_end(z);
	put_chunk(render->out, "IDAT", data);
}

static void
write_png(
    struct mz_render *render, struct mz_raster *raster, struct mz_text note)
{
	const size_t size = 1 +
	    (mz_raster_is_plain(raster) ? (raster->width + 7) / 8 :
					  raster->width);
	uint8_t *rows = mz_alloc(size, 3, render->err);
	struct mz_sink data = { 0 };

	if (rows == NULL)
		return;
	put_head(render, raster, note, &data);
	put_rows(render, raster, rows, size, &data);
	put_chunk(render->out, "IEND", &data);
	mz_sink_free(&data);
	mz_free(rows);
}

bool
mz_render_png(struct mz_render *render, const struct mz_drawing *drawing)
{
	return mz_render_image(render, drawing, write_png);
}
