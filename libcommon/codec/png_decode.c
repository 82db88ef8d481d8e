#include "codec/image.h"

#include <stdlib.h>

#include "codec/checksum.h"
#include "codec/decoders.h"
#include "codec/zlib.h"

/* A PNG's packed data becomes its pixels. */

/* Each pass has a first pixel and steps across and down. The first seven are
 * Adam7's, and the last is the only pass of an image that is not interlaced. */
static const struct pass {
	uint32_t x, y, dx, dy;
} passes[] = { { 0, 0, 8, 8 }, { 4, 0, 8, 8 }, { 0, 4, 4, 8 }, { 2, 0, 4, 4 },
	{ 0, 2, 2, 4 }, { 1, 0, 2, 2 }, { 0, 1, 1, 2 }, { 0, 0, 1, 1 } };
#define PLAIN_PASS 7U

enum filter { NONE, SUB, UP, AVERAGE, PAETH };

/* Red, green, blue and opacity each run from 0 to `full`. */
struct color {
	uint32_t rgba[4], full;
};

/* This is how a colour looks when it is laid over white. */
struct shade {
	bool is_light, is_opaque;
	uint8_t rgb[3];
};

/* What the IHDR, PLTE and tRNS chunks say about the pixels. */
struct mz_png {
	uint32_t width, height;
	unsigned depth, type;
	bool interlaced;
	uint8_t palette[MZ_PALETTE_SIZE][4];
	size_t colors;
	bool has_transparent;
	uint32_t transparent[3]; /* the one colour that is not drawn */
};

struct decoder {
	const struct mz_png *png;
	struct mz_grid *light;
	struct mz_grid *opaque;	  /* NULL if it is not wanted */
	struct mz_pixels *pixels; /* NULL if the colours are not kept */
	struct mz_color_extent *extents;
	struct mz_error *err;
	unsigned channels;
	const struct pass *pass, *end;
	uint32_t y;

	/* Each row has `size` bytes, of which the first names its filter. So
	 * far `filled` bytes of `row` have come. */
	uint8_t *row, *above;
	size_t size, filled;
};

static size_t
row_size(const struct decoder *d, const struct pass *pass)
{
	uint64_t pixels = (d->png->width + pass->dx - 1 - pass->x) / pass->dx;

	if (pixels == 0)
		return 0;
	return 1 + (size_t)((pixels * d->channels * d->png->depth + 7) / 8);
}

/* Moves to the first pass, from d->pass on, that has any pixels. */
static void
begin_pass(struct decoder *d)
{
	while (d->pass < d->end &&
	    (d->pass->y >= d->png->height || row_size(d, d->pass) == 0))
		d->pass++;
	if (d->pass < d->end) {
		d->y = d->pass->y;
		d->size = row_size(d, d->pass);
		memset(d->above, 0, d->size);
	}
}

static int
predict(unsigned filter, int left, int up, int corner)
{
	int off_left = abs(up - corner), off_up = abs(left - corner);
	int off_corner = abs(left + up - 2 * corner);

	if (filter == SUB)
		return left;
	if (filter == UP)
		return up;
	if (filter == AVERAGE)
		return (left + up) / 2;
	if (off_left <= off_up && off_left <= off_corner)
		return left;
	return off_up <= off_corner ? up : corner;
}

static bool
unfilter(struct decoder *d)
{
	const size_t to_left = (d->channels * d->png->depth + 7) / 8;
	const unsigned filter = d->row[0];

	if (filter > PAETH)
		return mz_refuse(d->err,
		    "the PNG is corrupt: row %lu has no known filter",
		    d->y + 1UL);
	for (size_t i = 1; filter != NONE && i < d->size; i++)
		d->row[i] = (uint8_t)(d->row[i] +
		    predict(filter, i > to_left ? d->row[i - to_left] : 0,
			d->above[i], i > to_left ? d->above[i - to_left] : 0));
	return true;
}

static struct color
palette_color(const struct mz_png *png, size_t index)
{
	const uint8_t *entry = png->palette[index];

	return (
	    struct color){ { entry[0], entry[1], entry[2], entry[3] }, 255 };
}

/* The bits of a colour type. */
enum { PNG_PALETTE = 1, PNG_COLOR = 2, PNG_ALPHA = 4 };

/* Returns false if the pixel names a colour that the palette lacks. */
static bool
find_color(const struct decoder *d, size_t pixel, struct color *color)
{
	const struct mz_png *png = d->png;
	const uint8_t *samples = d->row + 1;
	const size_t first = pixel * d->channels;
	uint32_t *rgba = color->rgba;

	if (png->type & PNG_PALETTE) {
		const uint32_t index = mz_sample_at(samples, first, png->depth);

		*color = palette_color(png, index);
		return index < png->colors;
	}
	color->full = (1U << png->depth) - 1;
	for (unsigned i = 0; i < 3; i++)
		rgba[i] = mz_sample_at(
		    samples, first + (d->channels > 2 ? i : 0), png->depth);
	if (png->type & PNG_ALPHA)
		rgba[3] =
		    mz_sample_at(samples, first + d->channels - 1, png->depth);
	else if (png->has_transparent &&
	    memcmp(rgba, png->transparent, sizeof png->transparent) == 0)
		rgba[3] = 0;
	else
		rgba[3] = color->full;
	return true;
}

/* Lightness is judged before the samples are rounded to bytes. */
static struct shade
shade_of(struct color color)
{
	const uint32_t *rgba = color.rgba, full = color.full;
	const uint64_t white = mz_weigh_color(full, full, full);
	const uint64_t darkness =
	    white - mz_weigh_color(rgba[0], rgba[1], rgba[2]);
	struct shade shade = { .is_light =
				   2 * darkness * rgba[3] <= white * full,
		.is_opaque = 2 * rgba[3] >= full };

	for (unsigned i = 0; i < 3; i++)
		shade.rgb[i] = full == 255 && rgba[3] == 255 ?
		    (uint8_t)rgba[i] :
		    mz_over_white(rgba[i], rgba[3], full);
	return shade;
}

/* Whether the image has one bit a pixel, and no colour but black and white. */
static bool
is_black_and_white(const struct mz_png *png)
{
	if (png->depth != 1)
		return false;
	for (size_t i = 0;
	     png->type & PNG_PALETTE && i < MZ_MIN(png->colors, 2); i++) {
		const struct shade shade = shade_of(palette_color(png, i));

		for (unsigned k = 0; k < 3; k++)
			if (shade.rgb[k] != (shade.is_light ? 255 : 0))
				return false;
	}
	return true;
}

static void
extend(struct mz_color_extent *extent, struct mz_pos pos)
{
	if (!extent->seen)
		extent->first = pos;
	extent->seen = true;
	extent->last = pos;
}

/* An interlaced image skips rows, which its later passes fill in. */
static bool
reach_row(struct decoder *d)
{
	while (d->light->height <= d->y) {
		if (mz_grid_add_row(d->light, d->err) == NULL)
			return false;
		if (d->opaque != NULL &&
		    mz_grid_add_row(d->opaque, d->err) == NULL)
			return false;
		if (d->pixels != NULL &&
		    mz_pixels_add_row(d->pixels, d->err) == NULL)
			return false;
	}
	return true;
}

/* Most pixels of a maze are the same as the one before. */
static bool
repeats_last_pixel(const struct decoder *d, size_t pixel)
{
	const unsigned depth = d->png->depth;
	const size_t bytes = d->channels * depth / 8;
	const uint8_t *samples = d->row + 1;

	if (pixel == 0)
		return false;
	if (bytes == 0)
		return mz_sample_at(samples, pixel, depth) ==
		    mz_sample_at(samples, pixel - 1, depth);
	return memcmp(samples + pixel * bytes, samples + (pixel - 1) * bytes,
		   bytes) == 0;
}

static bool
paint_row(struct decoder *d)
{
	const struct mz_png *png = d->png;
	uint64_t *bits = mz_grid_row(d->light, d->y);
	struct shade shade = { 0 };
	size_t pixel = 0;

	for (uint32_t x = d->pass->x; x < png->width;
	     x += d->pass->dx, pixel++) {
		if (!repeats_last_pixel(d, pixel)) {
			struct color color = { 0 };

			if (!find_color(d, pixel, &color))
				return mz_refuse(d->err,
				    "the PNG is corrupt: row %lu uses a colour "
				    "that its palette lacks",
				    d->y + 1UL);
			shade = shade_of(color);
			if (png->depth == 8 && png->type & PNG_PALETTE)
				extend(&d->extents[d->row[1 + pixel]],
				    (struct mz_pos){ x, d->y });
		}
		bits[x / 64] |= (uint64_t)shade.is_light << x % 64;
		if (d->opaque != NULL && shade.is_opaque)
			mz_grid_set(d->opaque, (struct mz_pos){ x, d->y });
		if (d->pixels != NULL)
			memcpy(mz_pixel_at(d->pixels, x, d->y), shade.rgb, 3);
	}
	return true;
}

static bool
finish_row(struct decoder *d)
{
	uint8_t *spare = d->above;

	if (!reach_row(d) || !paint_row(d))
		return false;
	d->above = d->row;
	d->row = spare;
	d->filled = 0;
	d->y += d->pass->dy;
	if (d->y >= d->png->height) {
		d->pass++;
		begin_pass(d);
	}
	return true;
}

static bool
take_data(void *context, struct mz_text data)
{
	struct decoder *d = context;

	while (data.len > 0) {
		size_t count = MZ_MIN(data.len, d->size - d->filled);

		if (d->pass == d->end)
			return mz_refuse(d->err,
			    "the PNG is corrupt: it has more data than pixels");
		memcpy(d->row + d->filled, data.at, count);
		mz_text_skip(&data, count);
		d->filled += count;
		if (d->filled < d->size)
			continue;
		if (!unfilter(d) || !finish_row(d))
			return false;
	}
	return true;
}

static bool
refuse_too_little(const struct decoder *d)
{
	return mz_refuse(d->err,
	    "the PNG is cut short: it has too little data for %lu by %lu "
	    "pixels",
	    (unsigned long)d->png->width, (unsigned long)d->png->height);
}

/* Sets a bit of image->light for each pixel that, laid over white, is at least
 * half as bright as white. It fills image->pixels, except where codec/image.h
 * says otherwise, and finds the extents of a palette's colours. */
static bool
png_pixels(const struct mz_png *png, struct mz_text packed,
    struct mz_image *image, struct mz_error *err)
{
	struct decoder d = { .png = png,
		.light = &image->light,
		.opaque = image->wants_opaque ? &image->opaque : NULL,
		.extents = image->extents,
		.err = err,
		.channels = (png->type % 4 == PNG_COLOR ? 3U : 1U) +
		    (png->type >= PNG_ALPHA),
		.pass = png->interlaced ? passes : passes + PLAIN_PASS,
		.end = passes + PLAIN_PASS + !png->interlaced };
	const size_t longest = row_size(&d, &passes[PLAIN_PASS]);
	uint8_t *rows;
	bool ok;

	if ((uint64_t)(longest - 1) * png->height >
	    (uint64_t)packed.len * MZ_MOST_INFLATION)
		return refuse_too_little(&d);
	rows = mz_alloc(longest, 2, err);
	if (rows == NULL)
		return false;
	if (!is_black_and_white(png) &&
	    (uint64_t)png->width * png->height <= MZ_MAX_COLOR_PIXELS) {
		d.pixels = &image->pixels;
		d.pixels->width = png->width;
	}
	d.row = rows;
	d.above = rows + longest;
	begin_pass(&d);
	ok = mz_grid_init(d.light, png->width, 0, err) &&
	    (d.opaque == NULL || mz_grid_init(d.opaque, png->width, 0, err)) &&
	    mz_inflate(packed, take_data, &d, err);
	if (ok && d.pass != d.end)
		ok = refuse_too_little(&d);
	mz_free(rows);
	return ok;
}

/* Reads a PNG's chunks. Each one's checksum is verified before it is used. */

/* A chunk's length and name come before its data, and its checksum after. */
#define CHUNK_HEAD 8U
#define CHUNK_OVERHEAD 12U

struct file {
	struct mz_source *source;
	struct mz_image *image;
	struct mz_png png;
	struct mz_sink packed;
	char name[5]; /* of the current chunk */
};

static bool
bad_chunk(const struct file *file, const char *why)
{
	return mz_refuse(file->source->err,
	    "the PNG is corrupt: its %s chunk %s", file->name, why);
}

static bool
take_chunk(struct file *file, struct mz_text *data)
{
	struct mz_source *source = file->source;
	struct mz_text ahead = mz_source_ahead(source, CHUNK_HEAD);
	size_t len;

	if (ahead.len < CHUNK_HEAD)
		return mz_refuse(file->source->err,
		    "the PNG is cut short, before its IEND chunk");
	len = mz_load_big32(ahead.at);
	for (size_t i = 0; i < 4; i++) {
		file->name[i] = ahead.at[4 + i];
		if ((unsigned)(file->name[i] | 0x20) - 'a' >= 26)
			return mz_refuse(file->source->err,
			    "the PNG is corrupt: a chunk has no name");
	}
	if (len > INT32_MAX)
		return bad_chunk(file, "has an impossible length");
	if (strcmp(file->name, "IDAT") == 0)
		source->allowance += len;
	ahead = mz_source_ahead(source, len + CHUNK_OVERHEAD);
	if (ahead.len < len + CHUNK_OVERHEAD)
		return mz_refuse(file->source->err,
		    "the PNG is cut short, in its %s chunk", file->name);
	if (mz_crc32(MZ_CRC_START, (struct mz_text){ ahead.at + 4, len + 4 }) !=
	    mz_load_big32(ahead.at + CHUNK_HEAD + len))
		return bad_chunk(file, "fails its checksum");
	*data = (struct mz_text){ ahead.at + CHUNK_HEAD, len };
	source->pos += len + CHUNK_OVERHEAD;
	return true;
}

static bool
take_header(struct file *file, struct mz_text data)
{
	/* Each colour type may have these bit depths. */
	static const unsigned depths[] = { 1 | 2 | 4 | 8 | 16, 0, 8 | 16,
		1 | 2 | 4 | 8, 8 | 16, 0, 8 | 16 };
	const uint8_t *bytes = (const uint8_t *)data.at;
	struct mz_png *png = &file->png;

	if (strcmp(file->name, "IHDR") != 0 || data.len != 13)
		return bad_chunk(file, "stands where a header should");
	png->width = mz_load_big32(data.at);
	png->height = mz_load_big32(data.at + 4);
	png->depth = bytes[8];
	png->type = bytes[9];
	png->interlaced = bytes[12] == 1;
	if (png->width == 0 || png->height == 0 ||
	    png->type >= MZ_COUNT(depths) || mz_popcount(png->depth) != 1 ||
	    (depths[png->type] & png->depth) == 0 || bytes[10] != 0 ||
	    bytes[11] != 0 || bytes[12] > 1)
		return bad_chunk(file, "describes no possible image");
	return mz_grid_fits(png->width, png->height, file->source->err);
}

static bool
take_palette(struct file *file, struct mz_text data)
{
	struct mz_png *png = &file->png;

	if (data.len % 3 != 0 || data.len / 3 > MZ_COUNT(png->palette))
		return bad_chunk(file, "has the wrong length");
	png->colors = data.len / 3;
	file->image->palette_crc = mz_crc32(MZ_CRC_START, data);
	for (size_t i = 0; i < png->colors; i++) {
		memcpy(png->palette[i], data.at + 3 * i, 3);
		png->palette[i][3] = 255;
	}
	return true;
}

static bool
take_transparency(struct file *file, struct mz_text data)
{
	const uint8_t *bytes = (const uint8_t *)data.at;
	struct mz_png *png = &file->png;

	if (png->type & PNG_ALPHA)
		return true;
	if (png->type & PNG_PALETTE) {
		if (data.len > png->colors)
			return bad_chunk(file, "is longer than the palette");
		for (size_t i = 0; i < data.len; i++)
			png->palette[i][3] = bytes[i];
		return true;
	}
	if (data.len != (png->type & PNG_COLOR ? 6U : 2U))
		return bad_chunk(file, "has the wrong length");
	for (size_t i = 0; i < 3; i++)
		png->transparent[i] = (uint32_t)bytes[2 * i % data.len] << 8 |
		    bytes[2 * i % data.len + 1];
	png->has_transparent = true;
	return true;
}

/* A capital first letter says that a chunk may not be skipped. */
static bool
use_chunk(struct file *file, struct mz_text data)
{
	if (strcmp(file->name, "PLTE") == 0)
		return take_palette(file, data);
	if (strcmp(file->name, "tRNS") == 0)
		return take_transparency(file, data);
	if (strcmp(file->name, "IDAT") == 0)
		mz_put_text(&file->packed, data);
	else if (strcmp(file->name, "tEXt") == 0 &&
	    mz_text_take(&data, MZ_IMAGE_NOTE) && data.len > 0 &&
	    *data.at == '\0')
		mz_put(&file->image->note, data.at + 1, data.len - 1);
	else if (file->name[0] < 'a' && strcmp(file->name, "IEND") != 0)
		return bad_chunk(file, "is out of place, or of no known kind");
	return mz_sink_check(&file->packed, file->source->err);
}

static bool
take_chunks(struct file *file)
{
	struct mz_text data = { "", 0 };

	if (!take_chunk(file, &data) || !take_header(file, data))
		return false;
	while (strcmp(file->name, "IEND") != 0)
		if (!take_chunk(file, &data) || !use_chunk(file, data))
			return false;
	return true;
}

/* Blackens the last colour of the palette if the note has MZ_HOLLOW_ENDING. */
static void
blacken_outside(struct mz_png *png, struct mz_text note)
{
	mz_text_skip(
	    &note, note.len - MZ_MIN(note.len, strlen(MZ_HOLLOW_ENDING)));
	if (png->colors > 2 && mz_text_is(note, MZ_HOLLOW_ENDING))
		memset(png->palette[png->colors - 1], 0, 3);
}

bool
mz_decode_png(struct mz_source *source, struct mz_image *image)
{
	struct file file = { .source = source, .image = image };
	bool ok;

	if (!mz_source_take(source, MZ_PNG_SIGNATURE))
		return mz_refuse(source->err, "the PNG signature is %s",
		    mz_source_take(source, "\x89PNG") ? "cut short or corrupt" :
							"missing");
	mz_source_forget(source);
	ok = take_chunks(&file);
	blacken_outside(&file.png, mz_text_in(&image->note));
	ok = ok &&
	    png_pixels(&file.png, mz_text_in(&file.packed), image, source->err);
	mz_sink_free(&file.packed);
	image->has_next = ok && mz_source_take(source, MZ_PNG_SIGNATURE);
	if (image->has_next)
		source->pos -= strlen(MZ_PNG_SIGNATURE);
	return ok;
}
