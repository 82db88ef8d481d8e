/* The growing tree: grow from a list of cells, taking the newest three times in
 * four and otherwise any. That lies between the backtracker and Prim. */
#include "gen/carver.h"
#include "gen/random_bits.h"

bool
mz_carve_growing_tree(const struct mz_carving *job)
{
	const struct mz_grid_bits cells = mz_grid_bits_of(job->grid);
	struct mz_random_bits bits = { .random = job->random };
	struct mz_list active = { 0 };
	const uint64_t first = mz_first_cell(job->grid);
	bool ok = mz_list_push(&active, first, job->err);

	mz_bit_clear(cells.words, first);
	for (uint32_t joined = 1; ok && joined < job->cells;) {
		const size_t slot = mz_take_bits(&bits, 2) > 0 ?
		    active.count - 1 :
		    mz_random_below(job->random, (uint32_t)active.count);
		const uint64_t at = active.items[slot];
		const unsigned dirs = mz_cells_near(&cells, at);
		uint64_t step;

		if (dirs == 0) {
			active.items[slot] = active.items[--active.count];
			continue;
		}
		step = cells.step[mz_choose_dir(job->random, dirs)];
		mz_bit_set(cells.words, at + step);
		mz_bit_clear(cells.words, at + 2 * step);
		ok = mz_list_push(&active, at + 2 * step, job->err);
		mz_carving_tick(job, ++joined);
	}
	mz_free(active.items);
	return ok;
}
