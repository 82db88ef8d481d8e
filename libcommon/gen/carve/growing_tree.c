/* The growing tree: grow from a list of cells, taking the newest three times in
 * four and otherwise any. That lies between the backtracker and Prim. */
#include "gen/carve/carving.h"

bool
mz_carve_growing_tree(const struct mz_carving *job)
{
	const struct mz_grid_bits cells = mz_grid_bits_of(job->grid);
	struct mz_random_bits bits = { .random = job->random };
	struct mz_list active = { 0 };
	uint64_t newest = mz_first_cell(job->grid);
	bool ok = mz_list_push(&active, newest, job->err);
	unsigned dir = MZ_NO_LAST_STEP;

	mz_bit_clear(cells.words, newest);
	mz_record_shade(job, newest, MZ_SHADE_FRONTIER);
	for (uint32_t joined = 1; ok && joined < job->cells;) {
		const size_t slot = mz_take_bits(&bits, 2) > 0 ?
		    active.count - 1 :
		    mz_random_below(job->random, (uint32_t)active.count);
		const uint64_t at = active.items[slot];
		const unsigned dirs = mz_dirs_to_cells(&cells, at);

		if (dirs == 0) {
			active.items[slot] = active.items[--active.count];
			mz_record_shade(job, at, MZ_SHADE_FLOOR);
			continue;
		}
		dir = mz_choose_step(
		    job, dirs, at == newest ? dir : MZ_NO_LAST_STEP);
		newest = at + 2 * cells.step[dir];
		mz_bit_set(cells.words, at + cells.step[dir]);
		mz_bit_clear(cells.words, newest);
		ok = mz_list_push(&active, newest, job->err);
		mz_carving_tick(job, ++joined);
		mz_record_advance(job, at, dir, MZ_SHADE_FLOOR);
		mz_record_shade(job, newest, MZ_SHADE_FRONTIER);
		mz_trace_step(job->trace);
	}
	mz_free(active.items);
	return ok;
}
