/* Writes PNG files. A raster has one bit a pixel if it is plain, and otherwise
 * a palette of just the colours that it uses. A smooth image is RGB. */
#include "render/image/png.h"

#include "codec/checksum.h"
#include "codec/image.h"
#include "codec/zlib.h"
#include "render/image/image.h"

/* Compressed rows are written as a chunk once they come to this many bytes. */
#define CHUNK_SIZE 32768U

/* A row that begins with this byte is its difference from the row above. */
#define FILTER_UP 2

enum color_type { GREYS = 0, RGB = 2, INDEXED = 3, RGBA = 6 };

struct png {
	struct mz_sink *out;
	struct mz_sink data; /* of the chunk being made */
	struct mz_deflater *deflater;
};

static void
put_chunk(struct png *png, const char *name)
{
	const uint32_t name_crc = mz_crc32(MZ_CRC_START, mz_text_of(name));

	mz_put_big32(png->out, (uint32_t)png->data.len);
	mz_puts(png->out, name);
	mz_put_sink(png->out, &png->data);
	mz_put_big32(png->out, mz_crc32(name_crc, mz_text_in(&png->data)));
	png->data.len = 0;
}

/* `depth` is the bits of a sample. */
static void
put_header(struct png *png, uint32_t width, uint32_t height,
    enum color_type type, unsigned depth)
{
	mz_puts(png->out, MZ_PNG_SIGNATURE);
	mz_put_big32(&png->data, width);
	mz_put_big32(&png->data, height);
	mz_putc(&png->data, (char)depth);
	mz_putc(&png->data, (char)type);
	mz_put_repeat(
	    &png->data, 0, 3); /* deflate, usual filters, no interlace */
	put_chunk(png, "IHDR");
}

static void
put_note(struct png *png, struct mz_text note)
{
	if (note.len == 0)
		return;
	mz_put(&png->data, MZ_IMAGE_NOTE, sizeof MZ_IMAGE_NOTE);
	mz_put_text(&png->data, note);
	put_chunk(png, "tEXt");
}

static bool
begin_rows(struct png *png, struct mz_error *err)
{
	png->deflater = mz_deflate_begin(&png->data, err);
	return png->deflater != NULL;
}

/* The row begins with its filter byte. */
static void
put_row(struct png *png, const uint8_t *row, size_t size)
{
	mz_deflate(png->deflater, (struct mz_text){ (const char *)row, size });
	if (png->data.len >= CHUNK_SIZE)
		put_chunk(png, "IDAT");
}

/* This also frees the writer, so call it even after a failure. */
static void
finish(struct png *png)
{
	if (png->deflater != NULL) {
		mz_deflate_end(png->deflater);
		put_chunk(png, "IDAT");
		put_chunk(png, "IEND");
	}
	mz_sink_free(&png->data);
}

/* Each row is filtered by the one above, and above the first all counts as 0.
 */
static bool
put_true_color(struct mz_sink *out, const uint8_t *samples, struct mz_pos size,
    enum color_type type, struct mz_text note, struct mz_error *err)
{
	const size_t stride = (size_t)size.x * (type == RGBA ? MZ_RGBA : 3);
	uint8_t *row = mz_alloc(1 + stride, 1, err);
	struct png png = { .out = out };
	bool ok;

	if (row == NULL)
		return false;
	put_header(&png, size.x, size.y, type, 8);
	put_note(&png, note);
	ok = begin_rows(&png, err);
	row[0] = FILTER_UP;
	for (size_t y = 0; ok && y < size.y && out->error == 0; y++) {
		memcpy(row + 1, samples + y * stride, stride);
		for (size_t i = 0; y > 0 && i < stride; i++)
			row[1 + i] = (uint8_t)(row[1 + i] -
			    samples[(y - 1) * stride + i]);
		put_row(&png, row, 1 + stride);
	}
	finish(&png);
	mz_free(row);
	return ok && mz_sink_check(out, err);
}

bool
mz_put_rgb_png(struct mz_sink *out, const struct mz_pixels *pixels,
    struct mz_text note, struct mz_error *err)
{
	return put_true_color(out, pixels->rgb,
	    (struct mz_pos){ pixels->width, pixels->height }, RGB, note, err);
}

bool
mz_put_icon_png(
    struct mz_sink *out, const struct mz_icon *icon, struct mz_error *err)
{
	return put_true_color(out, icon->rgba,
	    (struct mz_pos){ icon->width, icon->height }, RGBA, mz_text_of(""),
	    err);
}

struct palette {
	uint8_t index[MZ_THEME_COLORS];	 /* of each enum mz_color in use */
	uint8_t colors[MZ_THEME_COLORS]; /* at each index */
	unsigned count, depth;
};

static void
add_color(struct palette *palette, unsigned color)
{
	palette->index[color] = (uint8_t)palette->count;
	palette->colors[palette->count++] = (uint8_t)color;
}

/* A reader expects the wall first, and MZ_OUTSIDE_COLOR last. */
static struct palette
choose_palette(const struct mz_raster *raster)
{
	const struct mz_figure *figure = raster->figure;
	bool is_used[MZ_THEME_COLORS] = { [MZ_WALL_COLOR] = true,
		[MZ_FLOOR_COLOR] = true,
		[MZ_ROUTE_COLOR] = figure->route };
	struct palette palette = { .depth = 1 };

	for (size_t i = 0; i < figure->symbols.count; i++)
		is_used[figure->symbols.items[i].color] = true;
	for (unsigned color = MZ_HEAT_COLOR; color < MZ_COLORS; color++)
		is_used[color] = figure->heat != NULL;
	for (unsigned color = MZ_GROUND_COLOR; color < MZ_THEME_COLORS; color++)
		is_used[mz_raster_color(raster, color)] = true;
	for (unsigned color = 0; color < MZ_COUNT(is_used); color++)
		if (is_used[color])
			add_color(&palette, color);
	if (raster->is_hollow)
		add_color(&palette, MZ_OUTSIDE_COLOR);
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

/* Unless the maze has a shape, the only walls that it hides are lone posts. */
static void
put_palette(struct png *png, const struct mz_raster *raster,
    const struct palette *palette)
{
	for (unsigned i = 0; i < palette->count; i++) {
		const bool is_post = palette->colors[i] == MZ_OUTSIDE_COLOR &&
		    !raster->figure->is_shaped;
		const uint32_t rgb = mz_themed_rgb(raster->theme,
		    is_post ? MZ_FLOOR_COLOR : palette->colors[i]);

		for (int shift = 16; shift >= 0; shift -= 8)
			mz_putc(&png->data, (char)(rgb >> shift));
	}
	put_chunk(png, "PLTE");
}

static void
put_raster_head(struct png *png, const struct mz_raster *raster,
    const struct palette *palette, struct mz_text note)
{
	const bool is_indexed = palette->depth > 1 || raster->theme != NULL;

	put_header(png, raster->width, raster->height,
	    is_indexed ? INDEXED : GREYS, palette->depth);
	if (is_indexed)
		put_palette(png, raster, palette);
	put_note(png, note);
	if (raster->title.len > 0) {
		/* The zeros end the keyword, and say that the text is not
		 * compressed and has no language or translated keyword. */
		mz_puts(&png->data, "Title");
		mz_put_repeat(&png->data, 0, 5);
		mz_put_text(&png->data, raster->title);
		put_chunk(png, "iTXt");
	}
}

/* A row that repeats the last is sent as its difference from it: all zeros.
 * `rows` has room for three rows of `size` bytes, filter byte included. */
static void
put_raster_rows(struct png *png, struct mz_raster *raster,
    const struct palette *palette, uint8_t *rows, size_t size,
    struct mz_progress *progress)
{
	uint8_t *row = rows, *last = rows + size;
	uint8_t *const repeat = rows + 2 * size;

	repeat[0] = FILTER_UP;
	for (uint32_t y = 0; y < raster->height && png->out->error == 0; y++) {
		bool differs = mz_raster_next(raster);

		if (differs)
			pack_row(raster, palette, row + 1);
		differs = differs && (y == 0 || memcmp(row, last, size) != 0);
		put_row(png, differs ? row : repeat, size);
		if (differs) {
			last = row;
			row = row == rows ? rows + size : rows;
		}
		mz_tick_row(progress, "drawing", y, raster->height);
	}
}

static void
put_raster_png(
    struct mz_render *render, struct mz_raster *raster, struct mz_text note)
{
	const struct palette palette = choose_palette(raster);
	const size_t size = 1 + ((size_t)raster->width * palette.depth + 7) / 8;
	uint8_t *rows = mz_alloc(size, 3, render->err);
	struct png png = { .out = render->out };

	if (rows == NULL)
		return;
	put_raster_head(&png, raster, &palette, note);
	if (begin_rows(&png, render->err))
		put_raster_rows(
		    &png, raster, &palette, rows, size, render->progress);
	finish(&png);
	mz_free(rows);
}

static void
encode_png(struct mz_render *render, struct mz_image_job *job)
{
	if (job->is_smooth)
		mz_put_rgb_png(render->out, &job->pixels,
		    mz_text_in(&job->note), render->err);
	else
		put_raster_png(render, &job->raster, mz_text_in(&job->note));
}

bool
mz_render_png(struct mz_render *render, const struct mz_drawing *drawing)
{
	return mz_render_image(render, drawing, MZ_PALETTE_IMAGE, encode_png);
}
