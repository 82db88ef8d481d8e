/* Writes PNG files. A raster has one bit a pixel if it is plain, and otherwise
 * a palette of just the colours that it uses. A smooth image is RGB. */
#include "codec/checksum.h"
#include "codec/zlib.h"
#include "render/image/image.h"

/* Compressed rows are written as a chunk once they come to this many bytes. */
#define CHUNK_SIZE 32768U

/* A row begins with one of these. The second makes it its difference from the
 * row above. */
enum filter { FILTER_NONE = 0, FILTER_UP = 2 };
enum color_type { GREYS = 0, RGB = 2, INDEXED = 3, RGBA = 6 };

/* The pixels are `samples` of a byte each, or else come from the raster. */
struct png {
	struct mz_sink *out;
	uint32_t width, height;
	enum color_type type;
	const uint8_t *samples;
	struct mz_raster *raster;
	struct mz_progress *progress;

	uint8_t index[MZ_THEME_COLORS]; /* of each enum mz_color in use */
	uint8_t palette[MZ_THEME_COLORS][3];
	unsigned color_count;
	unsigned depth;	     /* the bits of a sample */
	struct mz_sink data; /* of the chunk being made */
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

/* Unless the maze has a shape, the only walls that it hides are lone posts. */
static void
add_color(struct png *png, unsigned color)
{
	const struct mz_raster *raster = png->raster;
	const bool is_post =
	    color == MZ_OUTSIDE_COLOR && !raster->figure->is_shaped;
	const uint32_t rgb =
	    mz_themed_rgb(raster->theme, is_post ? MZ_FLOOR_COLOR : color);

	for (unsigned i = 0; i < 3; i++)
		png->palette[png->color_count][i] = rgb >> (16 - 8 * i) & 0xFF;
	png->index[color] = (uint8_t)png->color_count++;
}

/* A reader expects the wall first, and MZ_OUTSIDE_COLOR last. */
static void
choose_palette(struct png *png)
{
	const struct mz_raster *raster = png->raster;
	const struct mz_figure *figure = raster->figure;
	bool is_used[MZ_THEME_COLORS] = { [MZ_WALL_COLOR] = true,
		[MZ_FLOOR_COLOR] = true,
		[MZ_ROUTE_COLOR] = figure->route };

	for (size_t i = 0; i < figure->symbols.count; i++)
		is_used[figure->symbols.items[i].color] = true;
	for (unsigned color = MZ_HEAT_COLOR; color < MZ_COLORS; color++)
		is_used[color] = figure->heat != NULL;
	for (unsigned color = MZ_GROUND_COLOR; color < MZ_THEME_COLORS; color++)
		is_used[mz_raster_color(raster, color)] = true;
	for (unsigned color = 0; color < MZ_COUNT(is_used); color++)
		if (is_used[color])
			add_color(png, color);
	if (raster->is_hollow)
		add_color(png, MZ_OUTSIDE_COLOR);
	png->depth = 1;
	while (png->color_count > 1U << png->depth)
		png->depth *= 2;
	png->type = png->depth > 1 || raster->theme != NULL ? INDEXED : GREYS;
}

static void
put_head(struct png *png, struct mz_text note)
{
	struct mz_sink *data = &png->data;

	mz_puts(png->out, MZ_PNG_SIGNATURE);
	mz_put_big32(data, png->width);
	mz_put_big32(data, png->height);
	mz_putc(data, (char)png->depth);
	mz_putc(data, (char)png->type);
	mz_put_repeat(data, 0, 3); /* deflate, usual filters, no interlace */
	put_chunk(png, "IHDR");
	if (png->type == INDEXED) {
		mz_put(data, png->palette, (size_t)3 * png->color_count);
		put_chunk(png, "PLTE");
	}
	if (note.len > 0) {
		mz_put(data, MZ_IMAGE_NOTE, sizeof MZ_IMAGE_NOTE);
		mz_put_text(data, note);
		put_chunk(png, "tEXt");
	}
	if (png->raster != NULL && png->raster->title.len > 0) {
		/* The zeros end the keyword, and say that the text is not
		 * compressed and has no language or translated keyword. */
		mz_puts(data, "Title");
		mz_put_repeat(data, 0, 5);
		mz_put_text(data, png->raster->title);
		put_chunk(png, "iTXt");
	}
}

/* The depth is passed as a constant, so that the inner loop is unrolled. */
static inline void
pack_pixels(const struct png *png, unsigned depth, uint8_t *to)
{
	const uint8_t *from = png->raster->pixels, *end = from + png->width;

	while (from < end) {
		unsigned byte = 0;

		for (unsigned bit = 0; bit < 8; bit += depth)
			byte = byte << depth | png->index[*from++];
		*to++ = (uint8_t)byte;
	}
}

static void
pack_row(const struct png *png, uint8_t *to)
{
	if (png->depth == 1)
		mz_pack_row(png->raster, to);
	else if (png->depth == 2)
		pack_pixels(png, 2, to);
	else if (png->depth == 4)
		pack_pixels(png, 4, to);
	else
		pack_pixels(png, 8, to);
}

/* A row that repeats the last is sent as its difference from it: all zeros.
 * The last that did not is kept after the row. */
static void
filter_raster(const struct png *png, uint32_t y, uint8_t *row, size_t size)
{
	uint8_t *bytes = row + 1, *last = bytes + size;
	const bool may_differ = mz_raster_next(png->raster);

	if (may_differ)
		pack_row(png, bytes);
	if (may_differ && (y == 0 || memcmp(bytes, last, size) != 0)) {
		row[0] = FILTER_NONE;
		memcpy(last, bytes, size);
	} else {
		row[0] = FILTER_UP;
		memset(bytes, 0, size);
	}
	mz_tick_row(png->progress, "drawing", y, png->height);
}

/* Above the first row, all counts as 0. */
static void
filter_samples(const struct png *png, uint32_t y, uint8_t *row, size_t size)
{
	const uint8_t *samples = png->samples + y * size;

	*row++ = FILTER_UP;
	memcpy(row, samples, size);
	for (size_t i = 0; y > 0 && i < size; i++)
		row[i] = (uint8_t)(row[i] - (samples - size)[i]);
}

static bool
put_png(struct png *png, struct mz_text note, struct mz_error *err)
{
	const size_t channels = png->type == RGBA ? MZ_RGBA : 3;
	const size_t bits = png->raster != NULL ? png->depth : 8 * channels;
	const size_t size = (png->width * bits + 7) / 8;
	uint8_t *row = mz_alloc(1 + 2 * size, 1, err);
	struct mz_deflater *deflater;

	if (row == NULL)
		return false;
	put_head(png, note);
	deflater = mz_deflate_begin(&png->data, err);
	for (uint32_t y = 0;
	     deflater != NULL && y < png->height && png->out->error == 0; y++) {
		if (png->raster != NULL)
			filter_raster(png, y, row, size);
		else
			filter_samples(png, y, row, size);
		mz_deflate(deflater, (struct mz_text){ (char *)row, 1 + size });
		if (png->data.len >= CHUNK_SIZE)
			put_chunk(png, "IDAT");
	}
	if (deflater != NULL) {
		mz_deflate_end(deflater);
		put_chunk(png, "IDAT");
		put_chunk(png, "IEND");
	}
	mz_sink_free(&png->data);
	mz_free(row);
	return deflater != NULL && mz_sink_check(png->out, err);
}

bool
mz_put_rgb_png(
    struct mz_sink *out, const struct mz_pixels *pixels, struct mz_error *err)
{
	struct png png = { out, pixels->width, pixels->height, RGB, pixels->rgb,
		.depth = 8 };

	return put_png(&png, mz_text_of(""), err);
}

bool
mz_put_icon_png(
    struct mz_sink *out, const struct mz_icon *icon, struct mz_error *err)
{
	struct png png = { out, icon->width, icon->height, RGBA, icon->rgba,
		.depth = 8 };

	return put_png(&png, mz_text_of(""), err);
}

static void
encode_png(struct mz_render *render, struct mz_image_job *job)
{
	struct png png = { render->out, job->width, job->height, RGB,
		job->pixels.rgb, .progress = render->progress, .depth = 8 };

	if (!job->is_smooth) {
		png.raster = &job->raster;
		choose_palette(&png);
	}
	put_png(&png, mz_text_in(&job->note), render->err);
}

bool
mz_render_png(struct mz_render *render, const struct mz_drawing *drawing)
{
	return mz_render_image(render, drawing, MZ_PALETTE_IMAGE, encode_png);
}
