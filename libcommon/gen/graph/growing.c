/* The carvers that grow one tree, and differ only in the cell that they go on
 * from. */
#include "gen/graph/carving.h"

/* The last step that was carved: the cell that it led to, and by which side. */
struct tip {
	uint32_t slot;
	unsigned side;
};

static struct tip
begin(struct mz_cell_carving *job)
{
	const struct tip tip = { mz_choose_cell(job), MZ_NO_LAST_STEP };

	mz_reach(job, tip.slot);
	return tip;
}

static struct tip
carve_on(struct mz_cell_carving *job, uint32_t slot, struct tip last)
{
	const unsigned side =
	    mz_choose_cell_way(job, slot, mz_fresh_sides(job, slot),
		slot == last.slot ? last.side : MZ_NO_LAST_STEP);

	return (struct tip){ mz_carve_through(job, slot, side), side };
}

/* On average `random_steps` steps in four go on from a random cell, and the
 * rest from the newest. */
static bool
grow(struct mz_cell_carving *job, uint32_t random_steps)
{
	struct tip tip = begin(job);

	while (job->reached < job->cells) {
		const bool is_random = random_steps > 0 &&
		    mz_random_below(job->random, 4) < random_steps;
		const uint32_t index = is_random ?
		    mz_random_below(job->random, job->listed) :
		    job->listed - 1;
		const uint32_t slot = job->list[index];

		if (mz_fresh_sides(job, slot) != 0) {
			tip = carve_on(job, slot, tip);
			mz_watch_slot(
			    job, MZ_SHADED, tip.slot, MZ_SHADE_FRONTIER);
			mz_watch_slot(job, MZ_STOOD, tip.slot, 0);
		} else {
			job->list[index] = job->list[--job->listed];
			mz_watch_slot(job, MZ_SHADED, slot, MZ_SHADE_FLOOR);
			mz_watch_slot(job, MZ_STOOD, slot, 0);
		}
		mz_trace_step(job->trace);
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
	struct tip tip = begin(job);
	uint32_t oldest = 0;

	while (job->reached < job->cells) {
		const uint32_t slot = mz_fresh_sides(job, tip.slot) != 0 ?
		    tip.slot :
		    job->list[oldest];

		if (mz_fresh_sides(job, slot) == 0) {
			oldest++;
			continue;
		}
		tip = carve_on(job, slot, tip);
		mz_watch_slot(job, MZ_STOOD, tip.slot, 0);
		mz_trace_step(job->trace);
	}
	return true;
}
