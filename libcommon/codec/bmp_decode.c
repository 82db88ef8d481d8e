#include "codec/image.h"

#include "codec/decoders.h"

/* A BMP's rows become its pixels. */

/* In run-length data, these follow a count of zero. Any greater byte is a count
 * of pixels that are spelled out. */
enum escape { END_OF_ROW, END_OF_IMAGE, JUMP };

/* Some writers let runs cover a row's padding, of up to this many pixels. */
#define MOST_PADDING 7U

enum { BMP_ALPHA = 3, BMP_CHANNELS };

/* What the headers and the palette say about the pixels. */
struct mz_bmp {
	uint32_t width, height;
	unsigned depth;
	bool top_down;
	bool has_runs; /* it is RLE4 or RLE8, as the depth says */

	/* Above a depth of 8, these bits hold red, green, blue and opacity. The
	 * bits of a mask are adjacent, and there may be none. */
	uint32_t masks[BMP_CHANNELS];

	uint8_t palette[MZ_PALETTE_SIZE][3];
	size_t colors; /* at least 1, up to a depth of 8 */
};

/* Rows are added to `pixels` in the order of the file, and flipped at the end.
 */
struct decoder {
	const struct mz_bmp *bmp;
	struct mz_source *source;
	struct mz_pixels *pixels;
	uint32_t x, y;	/* where the next pixel goes; only runs move x */
	uint64_t drawn; /* pixels that runs have covered */
	bool has_alpha; /* some pixel so far had an opacity other than zero */
};

/* Rows are counted in the order of the file. */
static bool
refuse_data(const struct decoder *d, const char *why)
{
	return mz_refuse(d->source->err, "the BMP is %s, in row %lu of %lu",
	    why, d->y + 1UL, (unsigned long)d->bmp->height);
}

/* Returns NULL after a failure. */
static const uint8_t *
take(const struct decoder *d, size_t count)
{
	const uint8_t *bytes = mz_take_bytes(d->source, count);

	if (bytes == NULL)
		refuse_data(d, "cut short");
	return bytes;
}

static bool
paint_index(const struct decoder *d, uint32_t x, uint32_t index)
{
	if (index >= d->bmp->colors)
		return refuse_data(
		    d, "corrupt: it uses a colour that its palette lacks");
	memcpy(mz_pixel_at(d->pixels, x, d->y), d->bmp->palette[index], 3);
	return true;
}

static uint8_t
field_of(uint32_t pixel, uint32_t mask)
{
	unsigned shift;

	if (mask == 0)
		return 0;
	shift = mz_lowest_bit(mask);
	if (mask >> shift == 255)
		return (uint8_t)(pixel >> shift);
	return mz_sample_to_byte((pixel & mask) >> shift, mask >> shift);
}

/* An alpha channel that is all zero was never filled in. Pixels are therefore
 * opaque until one has some opacity, which shows that those were transparent.
 */
static void
paint_fields(struct decoder *d, uint32_t x, uint32_t pixel)
{
	const uint32_t *masks = d->bmp->masks;
	uint8_t *rgb = mz_pixel_at(d->pixels, x, d->y);
	uint8_t alpha;

	if (!d->has_alpha && (pixel & masks[BMP_ALPHA]) != 0) {
		d->has_alpha = true;
		memset(d->pixels->rgb, 255, (size_t)(rgb - d->pixels->rgb));
	}
	alpha = d->has_alpha ? field_of(pixel, masks[BMP_ALPHA]) : 255;
	for (unsigned i = 0; i < 3; i++)
		rgb[i] = mz_over_white(field_of(pixel, masks[i]), alpha, 255);
}

static bool
take_row(struct decoder *d)
{
	const unsigned depth = d->bmp->depth;
	const uint32_t width = d->bmp->width;
	const uint8_t *bytes = take(d, ((size_t)width * depth + 31) / 32 * 4);

	if (bytes == NULL ||
	    mz_pixels_add_row(d->pixels, d->source->err) == NULL)
		return false;
	mz_source_renew(d->source);
	for (uint32_t x = 0; x < width; x++) {
		if (depth > 8)
			paint_fields(d, x,
			    mz_load_little(
				bytes + (size_t)x * (depth / 8), depth / 8));
		else if (!paint_index(d, x, mz_sample_at(bytes, x, depth)))
			return false;
	}
	return true;
}

static bool
take_rows(struct decoder *d)
{
	for (; d->y < d->bmp->height; d->y++)
		if (!take_row(d))
			return false;
	return true;
}

/* Adds rows until there are `height`. What no run covers has the palette's
 * first colour. */
static bool
add_blank_rows(struct decoder *d, uint32_t height)
{
	struct mz_pixels *pixels = d->pixels;
	struct mz_error *err = d->source->err;
	const uint64_t area = (uint64_t)pixels->width * height;

	if (pixels->height >= height)
		return true;
	if (!mz_undrawn_pixels_fit(area - d->drawn, err))
		return false;
	while (pixels->height < height) {
		uint8_t *rgb = mz_pixels_add_row(pixels, err);

		if (rgb == NULL)
			return false;
		for (size_t x = 0; x < pixels->width; x++)
			memcpy(rgb + 3 * x, d->bmp->palette[0], 3);
	}
	mz_source_renew(d->source);
	return true;
}

/* Draws `count` pixels, repeating the first `period` indices in `bytes`. */
static bool
paint_run(
    struct decoder *d, const uint8_t *bytes, unsigned period, unsigned count)
{
	const struct mz_bmp *bmp = d->bmp;

	if (d->x + count > bmp->width + MOST_PADDING)
		return refuse_data(d, "corrupt: a run goes past the edge");
	if (!add_blank_rows(d, d->y + 1))
		return false;
	for (unsigned i = 0; i < count && d->x + i < bmp->width; i++) {
		if (!paint_index(d, d->x + i,
			mz_sample_at(bytes, i % period, bmp->depth)))
			return false;
		d->drawn++;
	}
	d->x += count;
	return true;
}

static bool
take_jump(struct decoder *d)
{
	const uint8_t *bytes = take(d, 2);

	if (bytes == NULL)
		return false;
	if (d->x + bytes[0] > d->bmp->width + MOST_PADDING ||
	    d->y + bytes[1] > d->bmp->height)
		return refuse_data(d, "corrupt: a jump goes past the edge");
	d->x += bytes[0];
	d->y += bytes[1];
	return true;
}

static bool
take_escape(struct decoder *d, unsigned escape)
{
	const uint8_t *bytes;

	switch (escape) {
	case END_OF_ROW:
		d->x = 0;
		d->y++;
		return true;
	case END_OF_IMAGE:
		d->y = d->bmp->height;
		return true;
	case JUMP:
		return take_jump(d);
	default:
		bytes = take(d, (escape * d->bmp->depth + 15) / 16 * 2);
		return bytes != NULL && paint_run(d, bytes, escape, escape);
	}
}

static bool
take_runs(struct decoder *d)
{
	while (d->y < d->bmp->height) {
		const uint8_t *pair = take(d, 2);

		if (pair == NULL)
			return false;
		if (pair[0] == 0 ?
			!take_escape(d, pair[1]) :
			!paint_run(d, pair + 1, 8 / d->bmp->depth, pair[0]))
			return false;
	}
	return add_blank_rows(d, d->bmp->height);
}

static void
flip(struct mz_pixels *pixels)
{
	for (uint32_t y = 0; y < pixels->height / 2; y++) {
		uint8_t *upper = mz_pixel_at(pixels, 0, y);
		uint8_t *lower = mz_pixel_at(pixels, 0, pixels->height - 1 - y);

		for (size_t i = 0; i < (size_t)3 * pixels->width; i++) {
			const uint8_t sample = upper[i];

			upper[i] = lower[i];
			lower[i] = sample;
		}
	}
}

/* Reads the rows, which come next in the source. */
static bool
bmp_pixels(const struct mz_bmp *bmp, struct mz_source *source,
    struct mz_pixels *pixels)
{
	struct decoder d = { .bmp = bmp, .source = source, .pixels = pixels };

	pixels->width = bmp->width;
	if (!(bmp->has_runs ? take_runs(&d) : take_rows(&d)))
		return false;
	if (!bmp->top_down)
		flip(pixels);
	return true;
}

/* Reads a BMP's headers and palette, up to where its rows begin. */

/* The second header is known by its size. V2 to V5 each extend the info header,
 * and OS/2's has the same first 40 bytes, or only the first 16. */
enum header_size {
	FILE_HEADER = 14,
	CORE_HEADER = 12,
	SHORT_OS2_HEADER = 16,
	INFO_HEADER = 40,
	V2_HEADER = 52,
	V3_HEADER = 56,
	OS2_HEADER = 64,
	V4_HEADER = 108,
	V5_HEADER = 124
};

/* These say where fields lie in the second header. */
enum { CORE_WIDTH = 4, CORE_HEIGHT = 6, CORE_DEPTH = 10 };
enum {
	WIDTH = 4,
	HEIGHT = 8,
	DEPTH = 14,
	COMPRESSION = 16,
	COLORS = 32,
	MASKS = 40
};

enum compression { PLAIN, RLE8, RLE4, BIT_FIELDS, JPEG, PNG, ALPHA_BIT_FIELDS };

struct file {
	struct mz_source *source;
	struct mz_bmp bmp;
	uint32_t taken, rows_at; /* in bytes from the start of the file */
	uint32_t header_size, compression;
	uint8_t header[V5_HEADER]; /* with zeros for the fields that it lacks */
};

static bool
refuse_corrupt(const struct file *file, const char *why)
{
	return mz_refuse(file->source->err, "the BMP is corrupt: %s", why);
}

static bool
take_into(struct file *file, uint8_t *to, uint32_t count, const char *part)
{
	const uint8_t *bytes =
	    mz_take_image_part(file->source, count, "BMP", part);

	if (bytes == NULL)
		return false;
	memcpy(to, bytes, count);
	file->taken += count;
	return true;
}

static bool
take_headers(struct file *file)
{
	static const uint64_t sizes[] = { CORE_HEADER, SHORT_OS2_HEADER,
		INFO_HEADER, V2_HEADER, V3_HEADER, OS2_HEADER, V4_HEADER,
		V5_HEADER };
	uint8_t start[FILE_HEADER + 4];

	if (!take_into(file, start + file->taken,
		(uint32_t)sizeof start - file->taken, "header"))
		return false;
	file->rows_at = mz_load_little(start + FILE_HEADER - 4, 4);
	file->header_size = mz_load_little(start + FILE_HEADER, 4);
	if (!mz_is_among(sizes, MZ_COUNT(sizes), file->header_size))
		return refuse_corrupt(file, "its header is of no known size");
	return take_into(
	    file, file->header + 4, file->header_size - 4, "header");
}

static bool
find_size(struct file *file)
{
	struct mz_bmp *bmp = &file->bmp;
	const uint8_t *header = file->header;

	if (file->header_size == CORE_HEADER) {
		bmp->width = mz_load_little(header + CORE_WIDTH, 2);
		bmp->height = mz_load_little(header + CORE_HEIGHT, 2);
		bmp->depth = mz_load_little(header + CORE_DEPTH, 2);
	} else {
		bmp->width = mz_load_little(header + WIDTH, 4);
		bmp->height = mz_load_little(header + HEIGHT, 4);
		bmp->depth = mz_load_little(header + DEPTH, 2);
	}

	/* A negative height says that the top row comes first. */
	bmp->top_down = bmp->height > INT32_MAX;
	if (bmp->top_down)
		bmp->height = 0 - bmp->height;
	if (bmp->width == 0 || bmp->width > INT32_MAX || bmp->height == 0)
		return refuse_corrupt(file, "its header has no size");
	return mz_pixels_fit(bmp->width, bmp->height, file->source->err) &&
	    mz_grid_fits(bmp->width, bmp->height, file->source->err);
}

static bool
depth_suits_compression(const struct file *file)
{
	static const uint64_t plain_depths[] = { 1, 2, 4, 8, 16, 24, 32 };
	const unsigned depth = file->bmp.depth;

	switch (file->compression) {
	case PLAIN:
		return mz_is_among(plain_depths, MZ_COUNT(plain_depths), depth);
	case RLE8:
		return depth == 8;
	case RLE4:
		return depth == 4;
	case BIT_FIELDS:
	case ALPHA_BIT_FIELDS:
		return depth == 16 || depth == 32;
	default:
		return false;
	}
}

static bool
find_compression(struct file *file)
{
	const uint32_t compression =
	    mz_load_little(file->header + COMPRESSION, 4);

	file->compression = compression;
	file->bmp.has_runs = compression == RLE4 || compression == RLE8;
	if (compression == JPEG || compression == PNG ||
	    (file->header_size == OS2_HEADER && compression > RLE4))
		return mz_refuse(file->source->err,
		    "the BMP has compression %lu, which cannot be "
		    "read: " MZ_CONVERT_ADVICE(MZ_CONVERT_COMMAND),
		    (unsigned long)compression);
	if (!depth_suits_compression(file))
		return mz_refuse(file->source->err,
		    "the BMP is corrupt: its header has %u bits a pixel with "
		    "compression %lu",
		    file->bmp.depth, (unsigned long)compression);
	return true;
}

static bool
has_adjacent_bits(uint32_t mask)
{
	const uint64_t low = mask == 0 ? 0 : mask >> mz_lowest_bit(mask);

	return (low & (low + 1)) == 0;
}

/* The masks follow an info header, just where later headers hold them. */
static bool
take_masks(struct file *file)
{
	static const uint32_t five_bits[BMP_CHANNELS] = { 0x7C00, 0x3E0, 0x1F,
		0 };
	static const uint32_t eight_bits[BMP_CHANNELS] = { 0xFF0000, 0xFF00,
		0xFF, 0xFF000000 };
	struct mz_bmp *bmp = &file->bmp;
	const uint32_t count = file->compression == ALPHA_BIT_FIELDS ? 4 : 3;

	if (file->compression == PLAIN) {
		memcpy(bmp->masks, bmp->depth == 16 ? five_bits : eight_bits,
		    sizeof bmp->masks);
		return true;
	}
	if (file->header_size == INFO_HEADER &&
	    !take_into(file, file->header + MASKS, 4 * count, "bit fields"))
		return false;
	for (size_t i = 0; i < BMP_CHANNELS; i++) {
		bmp->masks[i] = mz_load_little(file->header + MASKS + 4 * i, 4);
		if (!has_adjacent_bits(bmp->masks[i]))
			return refuse_corrupt(
			    file, "a bit field has a gap in it");
	}
	return true;
}

/* A palette that has no stated length is full, or ends where the rows begin. */
static bool
take_palette(struct file *file)
{
	struct mz_bmp *bmp = &file->bmp;
	const uint32_t entry_size = file->header_size == CORE_HEADER ? 3 : 4;
	uint32_t colors = mz_load_little(file->header + COLORS, 4);

	if (colors == 0 || colors > 1U << bmp->depth)
		colors = 1U << bmp->depth;
	while (
	    bmp->colors < colors && file->taken + entry_size <= file->rows_at) {
		uint8_t *rgb = bmp->palette[bmp->colors++];
		uint8_t entry[4];

		if (!take_into(file, entry, entry_size, "palette"))
			return false;
		for (unsigned i = 0; i < 3; i++)
			rgb[i] = entry[2 - i];
	}
	if (bmp->colors == 0)
		return refuse_corrupt(file, "it has no room for a palette");
	return true;
}

static bool
skip_to_rows(struct file *file)
{
	if (file->rows_at < file->taken)
		return refuse_corrupt(file, "its rows begin inside its header");
	for (; file->taken < file->rows_at; file->taken++)
		if (mz_source_byte(file->source) < 0)
			return mz_refuse(file->source->err,
			    "the BMP is cut short, before its first row");
	return true;
}

bool
mz_decode_bmp(struct mz_source *source, struct mz_image *image)
{
	struct file file = { .source = source, .taken = 2 };

	if (!mz_source_take(source, "BM"))
		return mz_refuse(
		    source->err, "it does not begin as a BMP does, with BM");
	mz_source_forget(source);
	if (!take_headers(&file))
		return false;
	if (!find_size(&file) || !find_compression(&file))
		return false;
	if (!(file.bmp.depth > 8 ? take_masks(&file) : take_palette(&file)))
		return false;
	if (!skip_to_rows(&file))
		return false;
	return bmp_pixels(&file.bmp, source, &image->pixels);
}
