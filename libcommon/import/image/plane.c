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
