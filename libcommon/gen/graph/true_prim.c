/* Takes any cell that touches the maze, and joins it by any of the walls
 * between. */
#include "gen/graph/carving.h"

struct frontier {
	struct mz_list slots;
	uint8_t *was_listed; /* for each slot */
};

/* Lists the neighbours of the cells that have just been reached. */
static bool
widen(struct mz_cell_carving *job, struct frontier *frontier)
{
	while (job->listed > 0) {
		const uint32_t slot = job->list[--job->listed];

		for (unsigned sides = mz_fresh_sides(job, slot); sides != 0;
		     sides &= sides - 1) {
			const uint32_t next = mz_slot_across(
			    job->graph, slot, mz_lowest_bit(sides));

			if (frontier->was_listed[next])
				continue;
			frontier->was_listed[next] = true;
			mz_watch_slot(job, MZ_SHADED, next, MZ_SHADE_FRONTIER);
			if (!mz_list_push(&frontier->slots, next, job->err))
				return false;
		}
		mz_watch_slot(job, MZ_SHADED, slot, MZ_SHADE_FLOOR);
	}
	return true;
}

/* A crossing may have brought the cell in already. */
static void
join_any(struct mz_cell_carving *job, struct mz_list *slots)
{
	const uint32_t index =
	    mz_random_below(job->random, (uint32_t)slots->count);
	const uint32_t slot = (uint32_t)slots->items[index];

	slots->items[index] = slots->items[--slots->count];
	if (mz_is_reached(job, slot))
		return;
	mz_open_cell_wall(job, slot,
	    mz_choose_side(
		job->random, job->ways[slot] & ~mz_fresh_sides(job, slot)));
	mz_reach(job, slot);
}

bool
mz_cells_true_prim(struct mz_cell_carving *job)
{
	struct frontier frontier = {
		.was_listed = mz_alloc(mz_slot_count(job->graph), 1, job->err)
	};
	bool ok = frontier.was_listed != NULL;

	mz_reach(job, mz_choose_cell(job));
	while (ok && job->reached < job->cells) {
		ok = widen(job, &frontier);
		if (ok)
			join_any(job, &frontier.slots);
	}
	mz_free(frontier.slots.items);
	mz_free(frontier.was_listed);
	return ok;
}
