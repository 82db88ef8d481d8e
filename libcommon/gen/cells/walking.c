/* The carvers that walk at random, and so make every tree equally likely. With
 * crossings they make only a fair spread of trees. */
#include "gen/cells/carving.h"

bool
mz_cells_aldous_broder(struct mz_cell_carving *job)
{
	uint32_t slot = mz_choose_cell(job);

	mz_reach(job, slot);
	while (job->reached < job->cells) {
		const unsigned side =
		    mz_choose_side(job->random, job->ways[slot]);

		if (mz_fresh_sides(job, slot) >> side & 1)
			slot = mz_carve_through(job, slot, side);
		else
			slot = mz_slot_across(job->graph, slot, side);
	}
	return true;
}

/* Walks until it meets the tree. Each cell keeps the side by which it was last
 * left, which erases the loops. */
static void
wander(const struct mz_cell_carving *job, uint32_t slot, uint8_t *exits)
{
	while (!mz_is_reached(job, slot)) {
		exits[slot] =
		    (uint8_t)mz_choose_side(job->random, job->ways[slot]);
		slot = mz_slot_across(job->graph, slot, exits[slot]);
	}
}

/* The walk is joined from the tree's end back, since a crossing may bring some
 * of its cells in early. */
static bool
join_walk(struct mz_cell_carving *job, uint32_t slot, const uint8_t *exits,
    struct mz_list *walk)
{
	for (; !mz_is_reached(job, slot);
	     slot = mz_slot_across(job->graph, slot, exits[slot]))
		if (!mz_list_push(walk, slot, job->err))
			return false;
	while (walk->count > 0) {
		slot = (uint32_t)walk->items[--walk->count];
		if (mz_is_reached(job, slot))
			continue;
		mz_open_side(
		    job->graph, mz_place_of(job->graph, slot), exits[slot]);
		mz_reach(job, slot);
	}
	return true;
}

bool
mz_cells_wilson(struct mz_cell_carving *job)
{
	uint8_t *exits = mz_alloc(mz_slot_count(job->graph), 1, job->err);
	struct mz_list walk = { 0 };
	bool ok = exits != NULL;

	mz_reach(job, mz_choose_cell(job));
	for (uint32_t slot = 0; ok && job->reached < job->cells; slot++) {
		if (job->graph->open[slot] == 0)
			continue;
		wander(job, slot, exits);
		ok = join_walk(job, slot, exits, &walk);
	}
	mz_free(exits);
	mz_free(walk.items);
	return ok;
}
