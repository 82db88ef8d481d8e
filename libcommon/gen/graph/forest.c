/* Backtrackers set out from scattered cells, and take a step each in turn.
 * Kruskal's algorithm then joins their trees, and any cell that they missed. */
#include "gen/carver.h"
#include "gen/graph/carving.h"

struct walker {
	uint32_t slot;
	uint8_t last; /* the side by which it last stepped forwards */
};

struct forest {
	struct mz_cell_carving *job;
	struct walker *walkers;
	size_t count;
	uint32_t *parents; /* for each slot reached; a root is its own */
};

static bool
plant(struct forest *forest, uint32_t trees)
{
	struct mz_cell_carving *job = forest->job;
	uint64_t *chosen =
	    mz_random_sample(job->random, job->cells, trees, job->err);

	if (chosen == NULL)
		return false;
	for (uint32_t slot = 0, rank = 0; rank < job->cells; slot++) {
		if (job->graph->open[slot] == 0 || !mz_bit(chosen, rank++) ||
		    mz_is_reached(job, slot))
			continue;
		mz_reach(job, slot);
		forest->parents[slot] = slot;
		forest->walkers[forest->count++] =
		    (struct walker){ slot, MZ_NO_LAST_STEP };
	}
	mz_free(chosen);
	return true;
}

/* Returns false once the walker is back at its root with nowhere to go. */
static bool
take_step(struct forest *forest, struct walker *walker)
{
	struct mz_cell_carving *job = forest->job;
	const uint32_t slot = walker->slot;
	const unsigned sides = mz_fresh_sides(job, slot);

	if (sides == 0) {
		mz_watch_slot(job, MZ_SHADED, slot, MZ_SHADE_FLOOR);
		*walker =
		    (struct walker){ forest->parents[slot], MZ_NO_LAST_STEP };
		return walker->slot != slot;
	}
	walker->last =
	    (uint8_t)mz_choose_cell_way(job, slot, sides, walker->last);
	walker->slot = mz_carve_through(job, slot, walker->last);
	forest->parents[walker->slot] = slot;
	mz_watch_slot(job, MZ_SHADED, walker->slot, MZ_SHADE_FRONTIER);
	return true;
}

bool
mz_cells_growing_forest(struct mz_cell_carving *job)
{
	const size_t slots = mz_slot_count(job->graph);
	const uint32_t trees = mz_forest_size(job->cells);
	struct forest forest = { .job = job,
		.walkers = mz_alloc(trees, sizeof *forest.walkers, job->err),
		.parents = mz_alloc(slots, sizeof *forest.parents, job->err) };
	const bool ok = forest.walkers != NULL && forest.parents != NULL &&
	    plant(&forest, trees);

	while (ok && forest.count > 0) {
		size_t left = 0;

		for (size_t i = 0; i < forest.count; i++)
			if (take_step(&forest, &forest.walkers[i]))
				forest.walkers[left++] = forest.walkers[i];
		mz_trace_step(job->trace);
		forest.count = left;
	}
	mz_free(forest.walkers);
	mz_free(forest.parents);
	memcpy(job->fresh, job->ways, slots * sizeof *job->ways);
	return ok && mz_cells_kruskal(job);
}
