#include "codec/pixels.h"

bool
mz_pixels_fit(uint64_t width, uint64_t height, struct mz_error *err)
{
	if (width <= MZ_MAX_COLOR_PIXELS && height <= MZ_MAX_COLOR_PIXELS &&
	    width * height <= MZ_MAX_COLOR_PIXELS)
		return true;
	return mz_refuse(err,
	    "the image is %llu by %llu pixels, past " MZ_COLOR_PIXELS_LIMIT,
	    (unsigned long long)width, (unsigned long long)height);
}

bool
mz_undrawn_pixels_fit(uint64_t count, struct mz_error *err)
{
	if (count <= UINT64_C(1) << 24)
		return true;
	return mz_refuse(err,
	    "the image has no data for %llu of its pixels, past the limit of "
	    "2^24 (16,777,216)",
	    (unsigned long long)count);
}

bool
mz_pixels_init(struct mz_pixels *pixels, uint32_t width, uint32_t height,
    struct mz_error *err)
{
	uint8_t *rgb = NULL;

	if (mz_pixels_fit(width, height, err))
		rgb = mz_alloc((uint64_t)width * height, 3, err);
	if (rgb == NULL)
		return false;
	*pixels = (struct mz_pixels){ width, height, rgb,
		(size_t)3 * width * height };
	return true;
}

uint8_t *
mz_pixels_add_row(struct mz_pixels *pixels, struct mz_error *err)
{
	const uint64_t height = (uint64_t)pixels->height + 1;

	if (!mz_pixels_fit(pixels->width, height, err) ||
	    !MZ_RESERVE(
		pixels->rgb, pixels->cap, 3 * height * pixels->width, err))
		return NULL;
	return mz_pixel_at(pixels, 0, pixels->height++);
}

void
mz_pixels_free(struct mz_pixels *pixels)
{
	mz_free(pixels->rgb);
	*pixels = (struct mz_pixels){ 0 };
}
