#include "solve/scenario/pathfinder.h"

/* A unit of work is one position that a plain search visits. Building a graph
 * costs about WORK_A_SUBGOAL for each subgoal, plus one for every
 * POSITIONS_FOR_WORK positions of the map. */
#define WORK_A_SUBGOAL 4U
#define POSITIONS_FOR_WORK 32U

static bool
build_graph_if_due(struct mz_pathfinder *finder, struct mz_error *err)
{
	const struct mz_grid *map = finder->plain.grid;

	if (finder->has_tried_graph || finder->plain.work == 0)
		return true;
	if (finder->graph_work == 0)
		finder->graph_work = WORK_A_SUBGOAL * mz_count_subgoals(map) +
		    (uint64_t)map->width * map->height / POSITIONS_FOR_WORK + 1;
	if (finder->plain.work +
		finder->plain.work / finder->answered * finder->upcoming <
	    finder->graph_work)
		return true;
	finder->has_tried_graph = true;
	finder->search.graph = &finder->graph;
	return mz_subgoal_graph_init(&finder->graph, map, err);
}

bool
mz_find_length(struct mz_pathfinder *finder, struct mz_pos start,
    struct mz_pos goal, double *length, struct mz_error *err)
{
	uint64_t cost;

	if (!build_graph_if_due(finder, err))
		return false;
	finder->answered++;
	if (finder->graph.is_built) {
		*length = -1;
		if (!mz_subgoal_cost(&finder->search, start, goal, &cost, err))
			return false;
		if (cost == MZ_NO_COST || mz_length_of_cost(cost, length))
			return true;
	}
	return mz_octile_length(&finder->plain, start, goal, length, err);
}

void
mz_pathfinder_free(struct mz_pathfinder *finder)
{
	mz_octile_free(&finder->plain);
	mz_subgoal_search_free(&finder->search);
	mz_subgoal_graph_free(&finder->graph);
}
