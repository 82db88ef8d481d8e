/* Sidewinder: the top row is one corridor. Every other is cut into runs by the
 * toss of a coin, and each run opens north from one of its cells. */
#include "gen/carve/carving.h"

bool
mz_carve_sidewinder(const struct mz_carving *job)
{
	struct mz_random_bits bits = { .random = job->random };

	mz_row_fill(mz_grid_row(job->grid, 1), 1, 2 * job->width - 1);
	for (uint32_t y = 1; y < job->height; y++) {
		for (uint32_t x = 0, first = 0; x < job->width; x++) {
			if (x + 1 < job->width && mz_take_bits(&bits, 1)) {
				mz_grid_set(job->grid,
				    mz_step(mz_cell_pos(x, y), MZ_EAST));
				continue;
			}
			first += mz_random_below(job->random, x - first + 1);
			mz_grid_set(job->grid,
			    mz_step(mz_cell_pos(first, y), MZ_NORTH));
			first = x + 1;
		}
		mz_tick_row(job->progress, "carving", y, job->height);
	}
	mz_record_in_reading_order(job, 1U << MZ_NORTH | 1U << MZ_EAST);
	return true;
}
