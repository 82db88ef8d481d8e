/* Reads a mask from text or an image, and finds the silhouette of an image. */
#include "import/mask.h"

#include <stdlib.h>

/* Transparency gives the silhouette only if more than 1 pixel in this many is
 * transparent. Fewer are just rounded corners. */
#define TRANSPARENT_ONE_IN 20U

/* A pixel is foreground if some channel differs from the background by more
 * than MIN_CONTRAST, which is above a JPEG's noise, and by more than the
 * image's greatest difference divided by CONTRAST_DIVISOR. */
#define MIN_CONTRAST 24U
#define CONTRAST_DIVISOR 4U

/* Sets each channel of the background to its median along the border. */
static void
find_background(const struct mz_pixels *pixels, uint8_t background[3])
{
	struct mz_histogram channels[3] = { 0 };

	for (uint32_t y = 0; y < pixels->height; y++) {
		const bool is_edge = y == 0 || y + 1 == pixels->height;
		const uint32_t stride =
		    is_edge ? 1 : MZ_MAX(pixels->width - 1, 1);

		for (uint32_t x = 0; x < pixels->width; x += stride)
			for (size_t i = 0; i < 3; i++)
				mz_histogram_add(&channels[i],
				    mz_pixel_at(pixels, x, y)[i], 1);
	}
	for (size_t i = 0; i < 3; i++)
		background[i] = (uint8_t)mz_histogram_median(&channels[i]);
}

static unsigned
contrast_of(const uint8_t *rgb, const uint8_t background[3])
{
	int most = 0;

	for (size_t i = 0; i < 3; i++)
		most = MZ_MAX(most, abs(rgb[i] - background[i]));
	return (unsigned)most;
}

/* Sets the pixels that are opaque, in an image that is partly transparent, or
 * else those that differ from the colour of its border. The grid is left zeroed
 * for an image of black and white alone. The caller frees it either way. */
static bool
find_silhouette(
    const struct mz_image *image, struct mz_grid *shape, struct mz_error *err)
{
	const struct mz_pixels *pixels = &image->pixels;
	const uint64_t area =
	    (uint64_t)image->opaque.width * image->opaque.height;
	unsigned most = 0;
	uint8_t background[3];

	if ((area - mz_grid_count(&image->opaque)) * TRANSPARENT_ONE_IN > area)
		return mz_grid_copy(shape, &image->opaque, err);
	if (pixels->rgb == NULL)
		return true;
	if (!mz_grid_init(shape, pixels->width, pixels->height, err))
		return false;
	find_background(pixels, background);
	foreach_pos (pos, pixels->width, pixels->height)
		most = MZ_MAX(most,
		    contrast_of(mz_pixel_at(pixels, pos.x, pos.y), background));
	foreach_pos (pos, pixels->width, pixels->height)
		if (contrast_of(mz_pixel_at(pixels, pos.x, pos.y), background) >
		    MZ_MAX(MIN_CONTRAST, most / CONTRAST_DIVISOR))
			mz_grid_set(shape, pos);
	return true;
}

static bool
take_row(struct mz_import *job, struct mz_text line, struct mz_grid *mask)
{
	uint64_t *row;
	size_t x = 0;

	if (mask->words == NULL && !mz_grid_init(mask, line.len, 0, job->err))
		return false;
	row = mz_grid_add_row(mask, job->err);
	for (; row != NULL && line.len > 0; x++) {
		uint32_t code = mz_text_next(&line);

		if (code != '.' && code != 'X' && code != 'x') {
			mz_refuse_character(job->err, code, job->line);
			mz_puts(&job->err->message,
			    ": a mask has '.' for a cell and 'X' for none, or "
			    "is an image");
			return false;
		}
		if (code == '.' && x < mask->width)
			mz_bit_set(row, x);
	}
	if (x != mask->width)
		return mz_refuse_line(job, "is %zu characters, expected %lu", x,
		    (unsigned long)mask->width);
	return true;
}

static bool
read_text(struct mz_import *job, struct mz_grid *mask)
{
	struct mz_text line;
	unsigned long blank = 0;

	mz_source_forget(job->source);
	while (mz_take_line(job, &line)) {
		line = mz_text_trim_right(line);
		if (line.len == 0) {
			blank = job->line;
			continue;
		}
		if (blank > 0 && mask->height > 0)
			return mz_refuse(job->err,
			    "line %lu is blank, with more of the mask below",
			    blank);
		if (!take_row(job, line, mask))
			return false;
		blank = 0;
	}
	if (mask->height == 0)
		return mz_refuse(job->err, "the mask is empty");
	return true;
}

bool
mz_read_mask(struct mz_source *source, struct mz_conversion *conversion,
    struct mz_grid *mask, struct mz_grid *silhouette, bool *is_image)
{
	struct mz_import job = { .source = source, .err = source->err };
	struct mz_image image = { .wants_opaque = true };

	mz_source_decode(source);
	conversion->is_for_mask = true;
	*is_image = mz_next_image(conversion, source, NULL, &image);
	if (*is_image) {
		*mask = image.light;
		image.light = (struct mz_grid){ 0 };
		mz_grid_invert(mask);
		if (image.has_next)
			mz_refuse(job.err,
			    "a mask is one image, and a second follows it");
		else
			find_silhouette(&image, silhouette, job.err);
	} else if (!image.recognized && conversion->format == NULL &&
	    job.err->status == MZ_REFUSED && !source->is_endless) {
		mz_error_clear(job.err);
		read_text(&job, mask);
	}
	mz_image_free(&image);
	return job.err->status == MZ_OK;
}
