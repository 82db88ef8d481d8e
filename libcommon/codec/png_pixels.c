#include "codec/png_pixels.h"

#include <stdlib.h>

#include "codec/decoders.h"
#include "codec/inflate.h"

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

/* Returns false if the pixel names a colour that the palette lacks. */
static bool
find_color(const struct decoder *d, size_t pixel, struct color *color)
{
	const struct mz_png *png = d->png;
	const uint8_t *samples = d->row + 1;
	const size_t first = pixel * d->channels;
	uint32_t *rgba = color->rgba;

	if (png->type & MZ_PNG_PALETTE) {
		const uint32_t index = mz_sample_at(samples, first, png->depth);

		*color = palette_color(png, index);
		return index < png->colors;
	}
	color->full = (1U << png->depth) - 1;
	for (unsigned i = 0; i < 3; i++)
		rgba[i] = mz_sample_at(
		    samples, first + (d->channels > 2 ? i : 0), png->depth);
	if (png->type & MZ_PNG_ALPHA)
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
	     png->type & MZ_PNG_PALETTE && i < MZ_MIN(png->colors, 2); i++) {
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
			if (png->depth == 8 && png->type & MZ_PNG_PALETTE)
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

bool
mz_png_pixels(const struct mz_png *png, struct mz_text packed,
    struct mz_image *image, struct mz_error *err)
{
	struct decoder d = { .png = png,
		.light = &image->light,
		.opaque = image->wants_opaque ? &image->opaque : NULL,
		.extents = image->extents,
		.err = err,
		.channels = (png->type % 4 == MZ_PNG_COLOR ? 3U : 1U) +
		    (png->type >= MZ_PNG_ALPHA),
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
