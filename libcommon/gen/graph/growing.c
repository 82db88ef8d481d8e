#include "gen/graph/carving.h"

/* The carvers that grow one tree, and differ only in the cell that they go on
 * from. */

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

/* Takes any cell that touches the maze, and joins it by any of the walls
 * between. */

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
