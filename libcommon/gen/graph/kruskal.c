/* Opens walls in a random order, wherever they part cells not yet joined. */
#include "base/union_find.h"
#include "gen/graph/carving.h"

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
