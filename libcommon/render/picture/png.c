/* A PNG, row by row: one bit a pixel if it is plain, else a palette. */
#include "codec/deflate.h"
#include "render/picture/image.h"
#include "render/picture/png_file.h"
#include "render/picture/smooth.h"

static void
put_head(const struct mz_render *render, const struct mz_raster *raster,
    struct mz_text note, struct mz_sink *data)
{
	const bool plain = mz_raster_is_plain(raster);

	mz_put_png_header(render->out, raster->width, raster->height,
	    plain ? MZ_PNG_ONE_BIT : MZ_PNG_PALETTE);
	if (!plain) {
		for (unsigned color = 0; color < MZ_COLORS; color++)
			for (int shift = 16; shift >= 0; shift -= 8)
				mz_putc(data, (char)(mz_rgb(color) >> shift));
		/* A hollow image also has MZ_OUTSIDE_COLOR, which is white. */
		mz_put_repeat(data, (char)0xFF, raster->is_hollow ? 3 : 0);
		mz_put_png_chunk(render->out, "PLTE", data);
	}
	mz_put_png_note(render->out, note);
	if (raster->title.len > 0) {
		/* The zeros end the keyword, and say that the text is not
		 * compressed and has no language or translated keyword. */
		mz_puts(data, "Title");
		mz_put_repeat(data, 0, 5);
		mz_put_text(data, raster->title);
		mz_put_png_chunk(render->out, "iTXt", data);
	}
}

/* A row that repeats the last is sent as its difference from it: all zeros.
 * `rows` has room for three rows of `size` bytes, filter byte included. */
static void
put_rows(struct mz_render *render, struct mz_raster *raster, uint8_t *rows,
    size_t size, struct mz_sink *data)
{
	struct mz_deflater *deflater = mz_deflate_begin(data, render->err);
	uint8_t *row = rows, *last = rows + size;
	uint8_t *const repeat = rows + 2 * size;

	if (deflater == NULL)
		return;
	repeat[0] = MZ_PNG_FILTER_UP;
	for (uint32_t y = 0; y < raster->height && render->out->error == 0;
	     y++) {
		bool differs = mz_raster_next(raster);
		struct mz_text sent = { (const char *)repeat, size };

		if (differs && mz_raster_is_plain(raster))
			mz_pack_row(raster, row + 1);
		else if (differs)
			memcpy(row + 1, raster->pixels, raster->width);
		differs = differs && (y == 0 || memcmp(row, last, size) != 0);
		if (differs) {
			sent.at = (const char *)row;
			last = row;
			row = row == rows ? rows + size : rows;
		}
		mz_deflate(deflater, sent);
		if (data->len >= MZ_PNG_CHUNK_SIZE)
			mz_put_png_chunk(render->out, "IDAT", data);
		mz_tick_row(render->progress, "drawing", y, raster->height);
	}
	mz_deflate_end(deflater);
	mz_put_png_chunk(render->out, "IDAT", data);
}

static void
write_png(
    struct mz_render *render, struct mz_raster *raster, struct mz_text note)
{
	const bool plain = mz_raster_is_plain(raster);
	const size_t size =
	    1 + (plain ? (raster->width + 7) / 8 : raster->width);
	uint8_t *rows = mz_alloc(size, 3, render->err);
	struct mz_sink data = { 0 };

	if (rows == NULL)
		return;
	put_head(render, raster, note, &data);
	put_rows(render, raster, rows, size, &data);
	mz_put_png_chunk(render->out, "IEND", &data);
	mz_sink_free(&data);
	mz_free(rows);
}

bool
mz_render_png(struct mz_render *render, const struct mz_drawing *drawing)
{
	if (mz_needs_smooth_image(render->options, drawing->maze))
		return mz_render_smooth_png(render, drawing);
	return mz_render_image(render, drawing, true, write_png);
}
