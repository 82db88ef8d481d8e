/* The carvers that grow one tree, and differ only in the cell that they go on
 * from. */
#include "gen/cells/carving.h"

static uint32_t
carve_on(struct mz_cell_carving *job, uint32_t slot)
{
	return mz_carve_through(
	    job, slot, mz_choose_side(job->random, mz_fresh_sides(job, slot)));
}

/* Of every four steps, so many go on from any cell, and the rest from the
 * newest. */
static bool
grow(struct mz_cell_carving *job, uint32_t random_steps)
{
	mz_reach(job, mz_choose_cell(job));
	while (job->reached < job->cells) {
		const bool is_random = random_steps > 0 &&
		    mz_random_below(job->random, 4) < random_steps;
		const uint32_t index = is_random ?
		    mz_random_below(job->random, job->listed) :
		    job->listed - 1;

		if (mz_fresh_sides(job, job->list[index]) != 0)
			carve_on(job, job->list[index]);
		else
			job->list[index] = job->list[--job->listed];
	}
	return true;
}

bool
mz_cells_backtracker(struct mz_cell_carving *job)
{
	return grow(job, 0);
}

bool
mz_cells_growing_tree(struct mz_cell_carving *job)
{
	return grow(job, 2);
}

bool
mz_cells_prim(struct mz_cell_carving *job)
{
	return grow(job, 4);
}

/* A walk that is stuck begins again from the oldest cell that it can. */
bool
mz_cells_hunt_and_kill(struct mz_cell_carving *job)
{
	uint32_t slot = mz_choose_cell(job), oldest = 0;

	mz_reach(job, slot);
	while (job->reached < job->cells) {
		if (mz_fresh_sides(job, slot) != 0)
			slot = carve_on(job, slot);
		else if (mz_fresh_sides(job, job->list[oldest]) != 0)
			slot = job->list[oldest];
		else
			oldest++;
	}
	return true;
}
