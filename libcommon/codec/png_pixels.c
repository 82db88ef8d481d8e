#include "codec/png_pixels.h"

#include <stdlib.h>

#include "codec/inflate.h"

/* Each pass has a first pixel and steps across and down. The first seven are
 * Adam7's, and the last is the only pass of an image that is not interlaced. */
static const struct pass {
	uint32_t x, y, dx, dy;
} passes[] = { { 0, 0, 8, 8 }, { 4, 0, 8, 8 }, { 0, 4, 4, 8 }, { 2, 0, 4, 4 },
	{ 0, 2, 2, 4 }, { 1, 0, 2, 2 }, { 0, 1, 1, 2 }, { 0, 0, 1, 1 } };
#define PLAIN_PASS 7U

enum filter { NONE, SUB, UP, AVERAGE, PAETH };
enum shade { NOT_IN_PALETTE = -1, DARK, LIGHT };

struct decoder {
	const struct mz_png *png;
	struct mz_grid *light;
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

static uint32_t
sample_at(const uint8_t *samples, size_t index, unsigned depth)
{
	if (depth == 16)
		return (uint32_t)samples[2 * index] << 8 |
		    samples[2 * index + 1];
	index *= depth;
	return (uint32_t)samples[index / 8] >> (8 - depth - index % 8) &
	    ((1U << depth) - 1);
}

/* The weights of red, green and blue are ITU-R BT.601's, in thousandths. */
static enum shade
shade_of(const struct decoder *d, size_t pixel)
{
	const struct mz_png *png = d->png;
	uint64_t full = (1U << png->depth) - 1, darkness;
	uint32_t rgba[4];

	for (unsigned i = 0; i < 3; i++)
		rgba[i] = sample_at(d->row + 1,
		    pixel * d->channels + (d->channels > 2 ? i : 0),
		    png->depth);
	rgba[3] = png->type & MZ_PNG_ALPHA ?
	    sample_at(d->row + 1, (pixel + 1) * d->channels - 1, png->depth) :
	    (uint32_t)full;
	if (png->has_transparent &&
	    memcmp(rgba, png->transparent, sizeof png->transparent) == 0)
		return LIGHT;
	if (png->type & MZ_PNG_PALETTE) {
		const uint32_t index = rgba[0];

		if (index >= png->colors)
			return NOT_IN_PALETTE;
		for (unsigned i = 0; i < 4; i++)
			rgba[i] = png->palette[index][i];
		full = 255;
	}
	darkness =
	    1000 * full - (299 * rgba[0] + 587 * rgba[1] + 114 * rgba[2]);
	return 2 * darkness * rgba[3] <= 1000 * full * full ? LIGHT : DARK;
}

static void
extend(struct mz_color_extent *extent, struct mz_pos pos)
{
	if (!extent->seen)
		extent->first = pos;
	extent->seen = true;
	extent->last = pos;
}

static bool
finish_row(struct decoder *d)
{
	const size_t bytes = d->channels * d->png->depth / 8;
	uint8_t *spare = d->above;
	uint64_t *bits;
	size_t pixel = 0;
	enum shade shade = DARK;

	while (d->light->height <= d->y)
		if (mz_grid_add_row(d->light, d->err) == NULL)
			return false;
	bits = mz_grid_row(d->light, d->y);
	for (uint32_t x = d->pass->x; x < d->png->width;
	     x += d->pass->dx, pixel++) {
		const uint8_t *at = d->row + 1 + pixel * bytes;

		/* Most pixels of a maze are the same as the one before. */
		if (pixel == 0 || bytes == 0 ||
		    memcmp(at, at - bytes, bytes) != 0) {
			shade = shade_of(d, pixel);
			if (bytes == 1 && d->png->type & MZ_PNG_PALETTE)
				extend(&d->extents[*at],
				    (struct mz_pos){ x, d->y });
		}
		if (shade == NOT_IN_PALETTE)
			return mz_refuse(d->err,
			    "the PNG is corrupt: row %lu uses a colour that "
			    "its palette lacks",
			    d->y + 1UL);
		bits[x / 64] |= (uint64_t)shade << x % 64;
	}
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
	d.row = rows;
	d.above = rows + longest;
	begin_pass(&d);
	ok = mz_grid_init(d.light, png->width, 0, err) &&
	    mz_inflate(packed, take_data, &d, err);
	if (ok && d.pass != d.end)
		ok = refuse_too_little(&d);
	mz_free(rows);
	return ok;
}
