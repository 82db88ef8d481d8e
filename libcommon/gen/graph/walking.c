/* The carvers that walk at random, and so make every tree equally likely. With
 * crossings they make only a fair spread of trees. */
#include "gen/graph/carving.h"

bool
mz_cells_aldous_broder(struct mz_cell_carving *job)
{
	uint32_t slot = mz_choose_cell(job);

	mz_reach(job, slot);
	for (unsigned side = MZ_NO_LAST_STEP; job->reached < job->cells;) {
		side = mz_choose_cell_way(job, slot, job->ways[slot], side);
		if (mz_fresh_sides(job, slot) >> side & 1)
			slot = mz_carve_through(job, slot, side);
		else
			slot = mz_slot_across(job->graph, slot, side);
		mz_watch_slot(job, MZ_STOOD, slot, 0);
		mz_trace_step(job->trace);
	}
	return true;
}

/* Walks until it meets the tree. Each cell keeps the side by which it was last
 * left, which erases the loops. */
static void
wander(const struct mz_cell_carving *job, uint32_t slot, uint8_t *exits)
{
	for (unsigned side = MZ_NO_LAST_STEP; !mz_is_reached(job, slot);) {
		side = mz_choose_cell_way(job, slot, job->ways[slot], side);
		exits[slot] = (uint8_t)side;
		mz_watch_slot(job, MZ_WANDERED, slot, 0);
		mz_trace_step(job->trace);
		slot = mz_slot_across(job->graph, slot, side);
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
		mz_watch_slot(job, MZ_SHADED, slot, MZ_SHADE_FLOOR);
		if (mz_is_reached(job, slot))
			continue;
		mz_open_cell_wall(job, slot, exits[slot]);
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
	mz_watch_slot(job, MZ_SHADED, job->list[0], MZ_SHADE_FLOOR);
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
