/* The binary tree: each cell opens north or east, by the toss of a coin. The
 * top row and the right column have no choice, and so are corridors. */
#include "gen/carve/carving.h"

bool
mz_carve_binary_tree(const struct mz_carving *job)
{
	const struct mz_grid_bits cells = mz_grid_bits_of(job->grid);
	struct mz_random_bits bits = { .random = job->random };

	mz_row_fill(mz_grid_row(job->grid, 1), 1, 2 * job->width - 1);
	for (uint32_t y = 1; y < job->height; y++) {
		uint64_t at = mz_grid_index(job->grid, mz_cell_pos(0, y));

		for (uint32_t x = 1; x < job->width; x++, at += 2)
			mz_bit_set(cells.words,
			    at + cells.step[MZ_NORTH + mz_take_bits(&bits, 1)]);
		mz_bit_set(cells.words, at + cells.step[MZ_NORTH]);
		mz_tick_row(job->progress, "carving", y, job->height);
	}
	mz_record_in_reading_order(job, 1U << MZ_NORTH | 1U << MZ_EAST);
	return true;
}
