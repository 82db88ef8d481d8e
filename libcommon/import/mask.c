#include "import/mask.h"

#include "import/importer.h"
#include "import/silhouette.h"
#include "import/unreadable.h"

static bool
refuse_character(const struct mz_import *job, uint32_t code)
{
	mz_refuse_character(job->err, code, job->line);
	mz_puts(&job->err->message,
	    ": a mask has '.' for a cell and 'X' for none, or is an image");
	return false;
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

		if (code != '.' && code != 'X' && code != 'x')
			return refuse_character(job, code);
		if (code == '.' && x < mask->width)
			mz_bit_set(row, x);
	}
	if (x != mask->width)
		return mz_refuse(job->err,
		    "line %lu is %zu characters, expected %lu", job->line, x,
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

static bool
take_dark_pixels(
    struct mz_image *image, struct mz_grid *mask, struct mz_error *err)
{
	if (image->has_next)
		return mz_refuse(
		    err, "a mask is one image, and a second follows it");
	*mask = image->light;
	image->light = (struct mz_grid){ 0 };
	mz_grid_invert(mask);
	return true;
}

bool
mz_read_mask(
    struct mz_source *source, struct mz_grid *mask, struct mz_grid *silhouette)
{
	struct mz_import job = { .source = source, .err = source->err };
	struct mz_image image = { .wants_opaque = true };
	const struct mz_unreadable *picture;

	mz_source_decode(source);
	picture = mz_recognize_unreadable(mz_source_ahead(source, 1));
	if (picture != NULL)
		return mz_refuse_unreadable(picture, "mask", job.err);
	if (mz_decode_image(source, &image)) {
		if (take_dark_pixels(&image, mask, job.err))
			mz_find_silhouette(&image, silhouette, job.err);
	} else if (!image.recognized && job.err->status == MZ_REFUSED &&
	    !source->is_endless) {
		mz_error_clear(job.err);
		read_text(&job, mask);
	}
	mz_image_free(&image);
	return job.err->status == MZ_OK;
}
