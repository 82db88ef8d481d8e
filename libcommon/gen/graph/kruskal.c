#include "base/union_find.h"
#include "gen/carver.h"
#include "gen/graph/carving.h"

/* Opens walls in a random order, wherever they part cells not yet joined. */

struct forest {
	struct mz_cell_carving *job;
	struct mz_disjoint_sets trees; /* of slots */

	/* A wall is listed as the lesser of its two slots, so a slot appears
	 * once for each such wall. The side is drawn when its turn comes. */
	uint32_t *walls;
	uint32_t wall_count;
};

/* Afterwards a slot's fresh sides are just the walls that are listed as it. */
static void
list_walls(struct forest *forest)
{
	struct mz_cell_carving *job = forest->job;

	for (uint32_t slot = 0; slot < mz_slot_count(job->graph); slot++) {
		for (unsigned ways = job->ways[slot]; ways != 0;
		     ways &= ways - 1) {
			const unsigned side = mz_lowest_bit(ways);
			const uint32_t next =
			    mz_slot_across(job->graph, slot, side);
			const bool is_open = job->graph->open[slot] >> side & 1;

			if (is_open)
				mz_merge_sets(&forest->trees, slot, next);
			if (is_open || next < slot)
				job->fresh[slot] &= (uint16_t) ~(1U << side);
			else
				forest->walls[forest->wall_count++] = slot;
		}
	}
}

static void
open_walls(struct forest *forest)
{
	struct mz_cell_carving *job = forest->job;

	mz_random_shuffle(job->random, forest->walls, forest->wall_count);
	for (uint32_t i = 0; i < forest->wall_count; i++) {
		const uint32_t slot = forest->walls[i];
		const unsigned side =
		    mz_choose_side(job->random, job->fresh[slot]);

		job->fresh[slot] &= (uint16_t) ~(1U << side);
		if (mz_merge_sets(&forest->trees, slot,
			mz_slot_across(job->graph, slot, side)))
			mz_open_cell_wall(job, slot, side);
		mz_tick(job->progress, "carving", i, forest->wall_count);
	}
}

bool
mz_cells_kruskal(struct mz_cell_carving *job)
{
	const uint32_t slots = (uint32_t)mz_slot_count(job->graph);
	struct forest forest = { .job = job };
	uint64_t sides = 0;

	if (!mz_disjoint_sets_init(&forest.trees, slots, job->err))
		return false;
	for (uint32_t slot = 0; slot < slots; slot++)
		sides += mz_popcount(job->ways[slot]);
	forest.walls = mz_alloc(sides / 2 + 1, sizeof *forest.walls, job->err);
	if (forest.walls != NULL) {
		list_walls(&forest);
		open_walls(&forest);
	}
	mz_free(forest.trees.parents);
	mz_free(forest.walls);
	return forest.walls != NULL;
}

/* Backtrackers set out from scattered cells, and take a step each in turn.
 * Kruskal's algorithm then joins their trees, and any cell that they missed. */

struct walker {
	uint32_t slot;
	uint8_t last; /* the side by which it last stepped forwards */
};

struct forest_forest {
	struct mz_cell_carving *job;
	struct walker *walkers;
	size_t count;
	uint32_t *parents; /* for each slot reached; a root is its own */
};

static bool
plant(struct forest_forest *forest_forest, uint32_t trees)
{
	struct mz_cell_carving *job = forest_forest->job;
	uint64_t *chosen =
	    mz_random_sample(job->random, job->cells, trees, job->err);

	if (chosen == NULL)
		return false;
	for (uint32_t slot = 0, rank = 0; rank < job->cells; slot++) {
		if (job->graph->open[slot] == 0 || !mz_bit(chosen, rank++) ||
		    mz_is_reached(job, slot))
			continue;
		mz_reach(job, slot);
		forest_forest->parents[slot] = slot;
		forest_forest->walkers[forest_forest->count++] =
		    (struct walker){ slot, MZ_NO_LAST_STEP };
	}
	mz_free(chosen);
	return true;
}

/* Returns false once the walker is back at its root with nowhere to go. */
static bool
take_step(struct forest_forest *forest_forest, struct walker *walker)
{
	struct mz_cell_carving *job = forest_forest->job;
	const uint32_t slot = walker->slot;
	const unsigned sides = mz_fresh_sides(job, slot);

	if (sides == 0) {
		mz_watch_slot(job, MZ_SHADED, slot, MZ_SHADE_FLOOR);
		*walker = (struct walker){ forest_forest->parents[slot],
			MZ_NO_LAST_STEP };
		return walker->slot != slot;
	}
	walker->last =
	    (uint8_t)mz_choose_cell_way(job, slot, sides, walker->last);
	walker->slot = mz_carve_through(job, slot, walker->last);
	forest_forest->parents[walker->slot] = slot;
	mz_watch_slot(job, MZ_SHADED, walker->slot, MZ_SHADE_FRONTIER);
	return true;
}

bool
mz_cells_growing_forest(struct mz_cell_carving *job)
{
	const size_t slots = mz_slot_count(job->graph);
	const uint32_t trees = mz_forest_size(job->cells);
	struct forest_forest forest_forest = { .job = job,
		.walkers =
		    mz_alloc(trees, sizeof *forest_forest.walkers, job->err),
		.parents =
		    mz_alloc(slots, sizeof *forest_forest.parents, job->err) };
	const bool ok = forest_forest.walkers != NULL &&
	    forest_forest.parents != NULL && plant(&forest_forest, trees);

	while (ok && forest_forest.count > 0) {
		size_t left = 0;

		for (size_t i = 0; i < forest_forest.count; i++)
			if (take_step(
				&forest_forest, &forest_forest.walkers[i]))
				forest_forest.walkers[left++] =
				    forest_forest.walkers[i];
		mz_trace_step(job->trace);
		forest_forest.count = left;
	}
	mz_free(forest_forest.walkers);
	mz_free(forest_forest.parents);
	memcpy(job->fresh, job->ways, slots * sizeof *job->ways);
	return ok && mz_cells_kruskal(job);
}
