/* Braids a maze on a graph. */
#include "gen/graph/carving.h"
#include "maze/graph_counts.h"

static bool
is_dead_end(const struct mz_graph *graph, uint32_t slot)
{
	return mz_popcount(graph->open[slot] & ~MZ_IS_CELL) == 1;
}

uint64_t
mz_braid_cells(struct mz_cell_carving *job, double share)
{
	struct mz_graph *graph = job->graph;
	uint64_t chosen;

	job->listed = 0;
	for (uint32_t slot = 0; slot < mz_slot_count(graph); slot++)
		if (is_dead_end(graph, slot))
			job->list[job->listed++] = slot;
	mz_random_shuffle(job->random, job->list, job->listed);
	chosen = mz_round(job->listed * share);
	for (uint64_t i = 0; i < chosen; i++) {
		const uint32_t slot = job->list[i];
		const unsigned closed =
		    job->ways[slot] & ~(unsigned)graph->open[slot];

		if (is_dead_end(graph, slot) && closed != 0)
			mz_open_side(graph, mz_place_of(graph, slot),
			    mz_choose_side(job->random, closed));
		mz_tick(job->progress, "braiding", i, chosen);
	}
	return job->listed - mz_count_cells(graph).dead_ends;
}
