#include "import/silhouette.h"

/* Under this part of the pixels, transparency is only that of rounded corners.
 */
#define LEAST_CLEAR_SHARE 20U

/* A pixel stands out if some channel differs from the background by this much,
 * which is more than a JPEG's noise, and by this part of the most that any
 * does.
 */
#define LEAST_CONTRAST 24U
#define CONTRAST_SHARE 4U

/* Each channel is the median of those round the border. */
static void
find_background(const struct mz_pixels *pixels, uint8_t background[3])
{
	uint64_t counts[3][UINT8_MAX + 1] = { { 0 } }, total = 0;

	for (uint32_t y = 0; y < pixels->height; y++) {
		const bool is_edge = y == 0 || y + 1 == pixels->height;
		const uint32_t stride =
		    is_edge ? 1 : MZ_MAX(pixels->width - 1, 1);

		for (uint32_t x = 0; x < pixels->width; x += stride, total++)
			for (size_t i = 0; i < 3; i++)
				counts[i][mz_pixel_at(pixels, x, y)[i]]++;
	}
	for (size_t i = 0; i < 3; i++) {
		background[i] = 0;
		for (uint64_t below = counts[i][0]; 2 * below < total;)
			below += counts[i][++background[i]];
	}
}

static unsigned
contrast_at(
    const struct mz_pixels *pixels, size_t index, const uint8_t background[3])
{
	const uint8_t *rgb = pixels->rgb + 3 * index;
	int most = 0;

	for (size_t i = 0; i < 3; i++)
		most = MZ_MAX(most,
		    MZ_MAX(rgb[i] - background[i], background[i] - rgb[i]));
	return (unsigned)most;
}

bool
mz_find_silhouette(
    const struct mz_image *image, struct mz_grid *shape, struct mz_error *err)
{
	const struct mz_pixels *pixels = &image->pixels;
	const uint64_t area =
	    (uint64_t)image->opaque.width * image->opaque.height;
	const size_t count = (size_t)pixels->width * pixels->height;
	unsigned least = LEAST_CONTRAST;
	uint8_t background[3];

	if ((area - mz_grid_count(&image->opaque)) * LEAST_CLEAR_SHARE > area)
		return mz_grid_copy(shape, &image->opaque, err);
	if (count == 0)
		return true;
	if (!mz_grid_init(shape, pixels->width, pixels->height, err))
		return false;
	find_background(pixels, background);
	for (size_t i = 0; i < count; i++) {
		const unsigned share =
		    contrast_at(pixels, i, background) / CONTRAST_SHARE;

		least = MZ_MAX(least, share);
	}
	for (size_t i = 0; i < count; i++)
		if (contrast_at(pixels, i, background) > least)
			mz_grid_set(shape,
			    (struct mz_pos){ (uint32_t)(i % pixels->width),
				(uint32_t)(i / pixels->width) });
	return true;
}
