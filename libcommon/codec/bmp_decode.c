/* Decodes Windows and OS/2 bitmaps: with a palette, with bit fields, or
 * run-length encoded. */
#include "codec/decoders.h"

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
enum { WIDTH = 4, COMPRESSION = 16, COLORS = 32, MASKS = 40 };

enum compression { PLAIN, RLE8, RLE4, BIT_FIELDS, JPEG, PNG, ALPHA_BIT_FIELDS };

/* In run-length data, these follow a count of zero. Any greater byte is a count
 * of pixels that are spelled out. */
enum escape { END_OF_ROW, END_OF_IMAGE, JUMP };

/* Some writers let runs cover a row's padding, of up to this many pixels. */
#define MAX_PADDING 7U

enum { ALPHA = 3, CHANNELS };

struct bmp {
	struct mz_source *source;
	struct mz_error *err;
	uint32_t taken, rows_at;   /* in bytes from the start of the file */
	uint8_t header[V5_HEADER]; /* with zeros for the fields that it lacks */
	uint32_t header_size, compression, width, height;
	unsigned depth;
	bool top_down;

	/* Above a depth of 8, these bits hold red, green, blue and opacity. The
	 * bits of a mask are adjacent, and there may be none. */
	uint32_t masks[CHANNELS];

	uint8_t palette[MZ_PALETTE_SIZE][3];
	size_t colors; /* at least 1, up to a depth of 8 */

	/* Rows are added in the order of the file, and flipped at the end. */
	struct mz_pixels *pixels, *alpha; /* the second is NULL unless wanted */
	uint32_t x, y;	/* where the next pixel goes; only runs move x */
	uint64_t drawn; /* pixels that runs have covered */
	bool has_alpha; /* some pixel so far had an opacity other than zero */
};

static bool
refuse_corrupt(const struct bmp *bmp, const char *why)
{
	return mz_refuse(bmp->err, "the BMP is corrupt: %s", why);
}

static bool
take_into(struct bmp *bmp, uint8_t *to, uint32_t count, const char *part)
{
	bmp->taken += count;
	return mz_take_image_part(bmp->source, to, count, "BMP", part);
}

static bool
take_headers(struct bmp *bmp)
{
	static const uint64_t sizes[] = { CORE_HEADER, SHORT_OS2_HEADER,
		INFO_HEADER, V2_HEADER, V3_HEADER, OS2_HEADER, V4_HEADER,
		V5_HEADER };
	uint8_t start[FILE_HEADER + 4];

	if (!take_into(bmp, start + 2, sizeof start - 2, "header"))
		return false;
	bmp->rows_at = mz_load_little(start + FILE_HEADER - 4, 4);
	bmp->header_size = mz_load_little(start + FILE_HEADER, 4);
	if (!mz_is_among(sizes, MZ_COUNT(sizes), bmp->header_size))
		return refuse_corrupt(bmp, "its header is of no known size");
	return take_into(bmp, bmp->header + 4, bmp->header_size - 4, "header");
}

/* The width is followed by the height, two bytes of planes, and the depth. */
static bool
find_size(struct bmp *bmp)
{
	const uint8_t *fields = bmp->header + WIDTH;
	const unsigned size = bmp->header_size == CORE_HEADER ? 2 : 4;
	const uint32_t height = mz_load_little(fields + size, size);

	/* A negative height says that the top row comes first. */
	bmp->top_down = height > INT32_MAX;
	bmp->height = bmp->top_down ? 0 - height : height;
	bmp->width = mz_load_little(fields, size);
	bmp->depth = mz_load_little(fields + 2 * size + 2, 2);
	if (bmp->width == 0 || bmp->width > INT32_MAX || bmp->height == 0)
		return refuse_corrupt(bmp, "its header has no size");
	return mz_pixels_fit(bmp->width, bmp->height, bmp->err) &&
	    mz_grid_fits(bmp->width, bmp->height, bmp->err);
}

static bool
find_compression(struct bmp *bmp)
{
	const uint32_t compression =
	    mz_load_little(bmp->header + COMPRESSION, 4);
	const unsigned depth = bmp->depth;
	const bool suits_depth[] = { [PLAIN] = depth == 24 ||
		    (mz_popcount(depth) == 1 && depth <= 32),
		[RLE8] = depth == 8,
		[RLE4] = depth == 4,
		[BIT_FIELDS] = depth == 16 || depth == 32,
		[ALPHA_BIT_FIELDS] = depth == 16 || depth == 32 };

	bmp->compression = compression;
	if (compression == JPEG || compression == PNG ||
	    (bmp->header_size == OS2_HEADER && compression > RLE4))
		return mz_refuse(bmp->err,
		    "the BMP has compression %lu, which cannot be "
		    "read: " MZ_CONVERT_ADVICE(MZ_CONVERT_COMMAND),
		    (unsigned long)compression);
	if (compression >= MZ_COUNT(suits_depth) || !suits_depth[compression])
		return mz_refuse(bmp->err,
		    "the BMP is corrupt: its header has %u bits a pixel with "
		    "compression %lu",
		    depth, (unsigned long)compression);
	return true;
}

/* After a plain info header the masks come separately, at the offset where
 * later versions of the header hold them. */
static bool
take_masks(struct bmp *bmp)
{
	static const uint32_t five_bits[CHANNELS] = { 0x7C00, 0x3E0, 0x1F, 0 };
	static const uint32_t eight_bits[CHANNELS] = { 0xFF0000, 0xFF00, 0xFF,
		0xFF000000 };
	const uint32_t count = bmp->compression == ALPHA_BIT_FIELDS ? 4 : 3;

	if (bmp->compression == PLAIN) {
		memcpy(bmp->masks, bmp->depth == 16 ? five_bits : eight_bits,
		    sizeof bmp->masks);
		return true;
	}
	if (bmp->header_size == INFO_HEADER &&
	    !take_into(bmp, bmp->header + MASKS, 4 * count, "bit fields"))
		return false;
	for (size_t i = 0; i < CHANNELS; i++) {
		const uint32_t mask =
		    mz_load_little(bmp->header + MASKS + 4 * i, 4);

		/* Adding its lowest bit carries through a mask with no gap. */
		if (((mask + (mask & (0 - mask))) & mask) != 0)
			return refuse_corrupt(
			    bmp, "a bit field has a gap in it");
		bmp->masks[i] = mask;
	}
	return true;
}

/* A palette that has no stated length is full, or ends where the rows begin. */
static bool
take_palette(struct bmp *bmp)
{
	const uint32_t entry_size = bmp->header_size == CORE_HEADER ? 3 : 4;
	uint32_t colors = mz_load_little(bmp->header + COLORS, 4);

	if (colors == 0 || colors > 1U << bmp->depth)
		colors = 1U << bmp->depth;
	while (
	    bmp->colors < colors && bmp->taken + entry_size <= bmp->rows_at) {
		uint8_t *rgb = bmp->palette[bmp->colors++];
		uint8_t entry[4];

		if (!take_into(bmp, entry, entry_size, "palette"))
			return false;
		for (unsigned i = 0; i < 3; i++)
			rgb[i] = entry[2 - i];
	}
	return bmp->colors > 0 ||
	    refuse_corrupt(bmp, "it has no room for a palette");
}

static bool
skip_to_rows(struct bmp *bmp)
{
	if (bmp->rows_at < bmp->taken)
		return refuse_corrupt(bmp, "its rows begin inside its header");
	for (; bmp->taken < bmp->rows_at; bmp->taken++)
		if (mz_source_byte(bmp->source) < 0)
			return mz_refuse(bmp->err,
			    "the BMP is cut short, before its first row");
	return true;
}

/* Rows are counted in the order of the file. */
static bool
refuse_data(const struct bmp *bmp, const char *why)
{
	return mz_refuse(bmp->err, "the BMP is %s, in row %lu of %lu", why,
	    bmp->y + 1UL, (unsigned long)bmp->height);
}

/* Returns NULL after a failure. */
static const uint8_t *
take(const struct bmp *bmp, size_t count)
{
	const uint8_t *bytes = mz_take_bytes(bmp->source, count);

	if (bytes == NULL)
		refuse_data(bmp, "cut short");
	return bytes;
}

static bool
paint_index(const struct bmp *bmp, uint32_t x, uint32_t index)
{
	if (index >= bmp->colors)
		return refuse_data(
		    bmp, "corrupt: it uses a colour that its palette lacks");
	memcpy(mz_pixel_at(bmp->pixels, x, bmp->y), bmp->palette[index], 3);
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

/* Many writers leave the alpha channel all zero, so pixels count as opaque
 * until one has a nonzero alpha. The earlier ones were then really transparent,
 * and are made white. */
static void
paint_fields(struct bmp *bmp, uint32_t x, uint32_t pixel)
{
	const uint32_t *masks = bmp->masks;
	uint8_t *rgb = mz_pixel_at(bmp->pixels, x, bmp->y);
	uint8_t alpha;

	if (!bmp->has_alpha && (pixel & masks[ALPHA]) != 0) {
		bmp->has_alpha = true;
		memset(bmp->pixels->rgb, 255, (size_t)(rgb - bmp->pixels->rgb));
	}
	alpha = bmp->has_alpha ? field_of(pixel, masks[ALPHA]) : 255;
	if (bmp->alpha != NULL)
		memset(mz_pixel_at(bmp->alpha, x, bmp->y),
		    field_of(pixel, masks[ALPHA]), 3);
	for (unsigned i = 0; i < 3; i++)
		rgb[i] = mz_over_white(field_of(pixel, masks[i]), alpha, 255);
}

static bool
take_row(struct bmp *bmp)
{
	const unsigned depth = bmp->depth;
	const uint32_t width = bmp->width;
	const uint8_t *bytes = take(bmp, ((size_t)width * depth + 31) / 32 * 4);

	if (bytes == NULL || mz_pixels_add_row(bmp->pixels, bmp->err) == NULL ||
	    (bmp->alpha != NULL &&
		mz_pixels_add_row(bmp->alpha, bmp->err) == NULL))
		return false;
	mz_source_renew(bmp->source);
	for (uint32_t x = 0; x < width; x++) {
		if (depth > 8)
			paint_fields(bmp, x,
			    mz_load_little(
				bytes + (size_t)x * (depth / 8), depth / 8));
		else if (!paint_index(bmp, x, mz_sample_at(bytes, x, depth)))
			return false;
	}
	bmp->y++;
	return true;
}

/* Adds rows until there are `height`. What no run covers has the palette's
 * first colour. */
static bool
add_blank_rows(struct bmp *bmp, uint32_t height)
{
	struct mz_pixels *pixels = bmp->pixels;
	const uint64_t area = (uint64_t)pixels->width * height;

	if (pixels->height >= height)
		return true;
	if (!mz_undrawn_pixels_fit(area - bmp->drawn, bmp->err))
		return false;
	while (pixels->height < height) {
		uint8_t *rgb = mz_pixels_add_row(pixels, bmp->err);

		if (rgb == NULL)
			return false;
		for (size_t x = 0; x < pixels->width; x++)
			memcpy(rgb + 3 * x, bmp->palette[0], 3);
	}
	mz_source_renew(bmp->source);
	return true;
}

/* Draws `count` pixels, repeating the first `period` indices in `bytes`. */
static bool
paint_run(
    struct bmp *bmp, const uint8_t *bytes, unsigned period, unsigned count)
{
	if (bmp->x + count > bmp->width + MAX_PADDING)
		return refuse_data(bmp, "corrupt: a run goes past the edge");
	if (!add_blank_rows(bmp, bmp->y + 1))
		return false;
	for (unsigned i = 0; i < count && bmp->x + i < bmp->width; i++) {
		if (!paint_index(bmp, bmp->x + i,
			mz_sample_at(bytes, i % period, bmp->depth)))
			return false;
		bmp->drawn++;
	}
	bmp->x += count;
	return true;
}

/* Takes a count and the index that it repeats, or an escape and its data. */
static bool
take_run(struct bmp *bmp)
{
	const uint8_t *bytes = take(bmp, 2);
	unsigned count;

	if (bytes == NULL)
		return false;
	if (bytes[0] > 0)
		return paint_run(bmp, bytes + 1, 8 / bmp->depth, bytes[0]);
	count = bytes[1];
	if (count == END_OF_ROW || count == END_OF_IMAGE) {
		bmp->x = 0;
		bmp->y = count == END_OF_ROW ? bmp->y + 1 : bmp->height;
		return true;
	}
	bytes =
	    take(bmp, count == JUMP ? 2 : (count * bmp->depth + 15) / 16 * 2);
	if (bytes == NULL)
		return false;
	if (count != JUMP)
		return paint_run(bmp, bytes, count, count);
	if (bmp->x + bytes[0] > bmp->width + MAX_PADDING ||
	    bmp->y + bytes[1] > bmp->height)
		return refuse_data(bmp, "corrupt: a jump goes past the edge");
	bmp->x += bytes[0];
	bmp->y += bytes[1];
	return true;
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

bool
mz_decode_bmp(struct mz_source *source, struct mz_image *image)
{
	struct bmp bmp = { source, source->err, 2, .pixels = &image->pixels };

	if (!mz_source_take(source, "BM"))
		return mz_refuse(
		    source->err, "it does not begin as a BMP does, with BM");
	mz_source_forget(source);
	if (!take_headers(&bmp) || !find_size(&bmp) ||
	    !find_compression(&bmp) ||
	    !(bmp.depth > 8 ? take_masks(&bmp) : take_palette(&bmp)) ||
	    !skip_to_rows(&bmp))
		return false;
	image->pixels.width = image->alpha.width = bmp.width;
	bmp.alpha = image->wants_alpha ? &image->alpha : NULL;
	while (bmp.y < bmp.height)
		if (!(bmp.compression == RLE4 || bmp.compression == RLE8 ?
			    take_run(&bmp) :
			    take_row(&bmp)))
			return false;
	if (!add_blank_rows(&bmp, bmp.height))
		return false;
	if (!bmp.has_alpha)
		mz_pixels_free(&image->alpha);
	if (!bmp.top_down) {
		flip(&image->pixels);
		flip(&image->alpha);
	}
	return true;
}
