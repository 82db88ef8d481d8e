#include "import/image/plane.h"

bool
mz_plane_init(struct mz_plane *plane, uint32_t width, uint32_t height,
    struct mz_error *err)
{
	mz_plane_free(plane);
	plane->bytes = mz_alloc((uint64_t)width * height, 1, err);
	if (plane->bytes == NULL)
		return false;
	plane->width = width;
	plane->height = height;
	return true;
}

static void
morph_line(uint8_t *line, uint32_t count, size_t step, uint32_t radius,
    bool dilate, uint8_t *copy)
{
	for (uint32_t i = 0; i < count; i++)
		copy[i] = line[i * step];
	for (uint32_t i = 0; i < count; i++) {
		uint8_t best = copy[i];

		for (uint32_t k = i - MZ_MIN(i, radius);
		     k < count && k <= i + radius; k++)
			best = dilate ? MZ_MAX(best, copy[k]) :
					MZ_MIN(best, copy[k]);
		line[i * step] = best;
	}
}

bool
mz_plane_morph(struct mz_plane *plane, uint32_t radius,
    enum mz_morphology operation, struct mz_error *err)
{
	const bool dilate = operation == MZ_DILATE;
	uint8_t *copy = mz_alloc(MZ_MAX(plane->width, plane->height), 1, err);

	if (copy == NULL)
		return false;
	for (uint32_t y = 0; y < plane->height; y++)
		morph_line(mz_plane_row(plane, y), plane->width, 1, radius,
		    dilate, copy);
	for (uint32_t x = 0; x < plane->width; x++)
		morph_line(plane->bytes + x, plane->height, plane->width,
		    radius, dilate, copy);
	mz_free(copy);
	return true;
}

void
mz_plane_free(struct mz_plane *plane)
{
	mz_free(plane->bytes);
	*plane = (struct mz_plane){ 0 };
}

uint32_t
mz_histogram_quantile(const struct mz_histogram *histogram, double share)
{
	uint64_t sum = 0;

	for (uint32_t value = 0; value < MZ_HISTOGRAM_BINS; value++) {
		sum += histogram->bins[value];
		if (sum > 0 && (double)sum >= share * (double)histogram->total)
			return value;
	}
	return 0;
}
