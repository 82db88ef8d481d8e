#include "codec/bmp_pixels.h"

#include "codec/decoders.h"

/* In run-length data, these follow a count of zero. Any greater byte is a count
 * of pixels that are spelled out. */
enum escape { END_OF_ROW, END_OF_IMAGE, JUMP };

/* Some writers let runs cover a row's padding, of up to this many pixels. */
#define MOST_PADDING 7U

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

	if (!d->has_alpha && (pixel & masks[MZ_BMP_ALPHA]) != 0) {
		d->has_alpha = true;
		memset(d->pixels->rgb, 255, (size_t)(rgb - d->pixels->rgb));
	}
	alpha = d->has_alpha ? field_of(pixel, masks[MZ_BMP_ALPHA]) : 255;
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

bool
mz_bmp_pixels(const struct mz_bmp *bmp, struct mz_source *source,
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
