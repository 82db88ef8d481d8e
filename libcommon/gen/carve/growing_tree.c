/* The growing tree: grow from a list of cells, taking the newest three times in
 * four and otherwise any. That lies between the backtracker and Prim. */
#include "gen/carve/carving.h"

static void
record_growth(const struct mz_carving *job, uint64_t at, unsigned dir)
{
	mz_record_advance(job, at, dir, MZ_SHADE_FLOOR);
	mz_record_shade(
	    job, at + 2 * mz_grid_offset(job->grid, dir), MZ_SHADE_FRONTIER);
	mz_trace_step(job->trace);
}

bool
mz_carve_growing_tree(const struct mz_carving *job)
{
	const struct mz_grid_bits cells = mz_grid_bits_of(job->grid);
	struct mz_random_bits bits = { .random = job->random };
	struct mz_list active = { 0 };
	const uint64_t first = mz_first_cell(job->grid);
	bool ok = mz_list_push(&active, first, job->err);
	uint64_t newest = first;
	unsigned dir = MZ_NO_LAST_STEP;

	mz_bit_clear(cells.words, first);
	if (job->trace != NULL)
		mz_record_shade(job, first, MZ_SHADE_FRONTIER);
	for (uint32_t joined = 1; ok && joined < job->cells;) {
		const size_t slot = mz_take_bits(&bits, 2) > 0 ?
		    active.count - 1 :
		    mz_random_below(job->random, (uint32_t)active.count);
		const uint64_t at = active.items[slot];
		const unsigned dirs = mz_dirs_to_cells(&cells, at);

		if (dirs == 0) {
			active.items[slot] = active.items[--active.count];
			if (job->trace != NULL)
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
		if (job->trace != NULL)
			record_growth(job, at, dir);
	}
	mz_free(active.items);
	return ok;
}
