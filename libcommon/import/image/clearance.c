/* This is the two-pass chamfer transform, with steps of 5, 7 and 11. */
#include "import/image/clearance.h"

static const struct {
	int x, y;
	uint16_t length;
} steps[] = { { -1, 0, 5 }, { 0, -1, 5 }, { -1, -1, 7 }, { 1, -1, 7 },
	{ -2, -1, 11 }, { 2, -1, 11 }, { -1, -2, 11 }, { 1, -2, 11 } };

/* The sign is 1 for the pass from the top left, and -1 for the pass back. */
static void
pass(uint16_t *clearances, int64_t width, int64_t height, int sign)
{
	for (int64_t y = sign > 0 ? 0 : height - 1; y >= 0 && y < height;
	     y += sign) {
		for (int64_t x = sign > 0 ? 0 : width - 1; x >= 0 && x < width;
		     x += sign) {
			unsigned least = clearances[y * width + x];

			for (size_t i = 0; least > 0 && i < MZ_COUNT(steps);
			     i++) {
				const int64_t from_x = x + sign * steps[i].x,
					      from_y = y + sign * steps[i].y;

				if (from_x >= 0 && from_x < width &&
				    from_y >= 0 && from_y < height)
					least = MZ_MIN(least,
					    (unsigned)
						    clearances[from_y * width +
							from_x] +
						steps[i].length);
			}
			clearances[y * width + x] = (uint16_t)least;
		}
	}
}

uint16_t *
mz_find_clearances(const struct mz_plane *set, struct mz_error *err)
{
	const size_t count = (size_t)set->width * set->height;
	uint16_t *clearances = mz_alloc(count, sizeof *clearances, err);

	if (clearances == NULL)
		return NULL;
	for (size_t i = 0; i < count; i++)
		clearances[i] = set->bytes[i] != 0 ? 0 : UINT16_MAX;
	pass(clearances, set->width, set->height, 1);
	pass(clearances, set->width, set->height, -1);
	return clearances;
}
