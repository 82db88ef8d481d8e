/* A PNG, row by row: one bit a pixel if it is plain, else a palette of just the
 * colours that it needs. */
#include "codec/zlib.h"
#include "render/image/image.h"
#include "render/image/png_file.h"
#include "render/image/smooth.h"

struct palette {
	uint8_t index[MZ_OUTSIDE_COLOR + 1];  /* of each enum mz_color in use */
	uint8_t colors[MZ_OUTSIDE_COLOR + 1]; /* at each index */
	unsigned count, depth;
};

/* Colours keep their order, since a reader expects MZ_OUTSIDE_COLOR last. */
static struct palette
choose_palette(const struct mz_raster *raster)
{
	const struct mz_figure *figure = raster->figure;
	bool is_used[MZ_OUTSIDE_COLOR + 1] = { [MZ_BLACK] = true,
		[MZ_WHITE] = true,
		[MZ_ROUTE_COLOR] = figure->route,
		[MZ_OUTSIDE_COLOR] = raster->is_hollow };
	struct palette palette = { .depth = 1 };

	for (size_t i = 0; i < figure->symbols.count; i++)
		is_used[figure->symbols.items[i].color] = true;
	for (unsigned color = MZ_HEAT_COLOR; color < MZ_COLORS; color++)
		is_used[color] = figure->heat != NULL;
	for (unsigned color = 0; color < MZ_COUNT(is_used); color++) {
		palette.index[color] = (uint8_t)palette.count;
		if (is_used[color])
			palette.colors[palette.count++] = (uint8_t)color;
	}
	while (palette.count > 1U << palette.depth)
		palette.depth *= 2;
	return palette;
}

/* The depth is passed as a constant, so that the inner loop is unrolled. */
static inline void
pack_pixels(const struct mz_raster *raster, const struct palette *palette,
    unsigned depth, uint8_t *to)
{
	const uint8_t *from = raster->pixels, *const end = from + raster->width;

	while (from < end) {
		unsigned byte = 0;

		for (unsigned bit = 0; bit < 8; bit += depth)
			byte = byte << depth | palette->index[*from++];
		*to++ = (uint8_t)byte;
	}
}

static void
pack_row(
    const struct mz_raster *raster, const struct palette *palette, uint8_t *to)
{
	if (palette->depth == 1)
		mz_pack_row(raster, to);
	else if (palette->depth == 2)
		pack_pixels(raster, palette, 2, to);
	else if (palette->depth == 4)
		pack_pixels(raster, palette, 4, to);
	else
		pack_pixels(raster, palette, 8, to);
}

static void
put_head(const struct mz_render *render, const struct mz_raster *raster,
    const struct palette *palette, struct mz_text note, struct mz_sink *data)
{
	const bool is_indexed = palette->depth > 1;

	mz_put_png_header(render->out, raster->width, raster->height,
	    is_indexed ? MZ_PNG_INDEXED : MZ_PNG_GREYS, palette->depth);
	if (is_indexed) {
		for (unsigned i = 0; i < palette->count; i++)
			for (int shift = 16; shift >= 0; shift -= 8)
				mz_putc(data,
				    (char)(mz_rgb(palette->colors[i]) >>
					shift));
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
put_rows(struct mz_render *render, struct mz_raster *raster,
    const struct palette *palette, uint8_t *rows, size_t size,
    struct mz_sink *data)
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

		if (differs)
			pack_row(raster, palette, row + 1);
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
	const struct palette palette = choose_palette(raster);
	const size_t size = 1 + ((size_t)raster->width * palette.depth + 7) / 8;
	uint8_t *rows = mz_alloc(size, 3, render->err);
	struct mz_sink data = { 0 };

	if (rows == NULL)
		return;
	put_head(render, raster, &palette, note, &data);
	put_rows(render, raster, &palette, rows, size, &data);
	mz_put_png_chunk(render->out, "IEND", &data);
	mz_sink_free(&data);
	mz_free(rows);
}

bool
mz_render_png(struct mz_render *render, const struct mz_drawing *drawing)
{
	if (mz_needs_smooth_image(render->options, drawing->maze))
		return mz_render_smooth_png(render, drawing);
	return mz_render_image(render, drawing, MZ_PALETTE_IMAGE, write_png);
}
