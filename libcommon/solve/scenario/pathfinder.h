/* solve/scenario/pathfinder.h: the lengths of many shortest walks on one map.
 *
 * It searches the map itself until that looks set to cost about as much as a
 * graph of subgoals would, and only then builds one. Either way a length has
 * the same eight decimals. */
#ifndef MZ_SOLVE_SCENARIO_PATHFINDER_H
#define MZ_SOLVE_SCENARIO_PATHFINDER_H

#include "solve/scenario/octile.h"
#include "solve/scenario/subgoal_graph.h"

/* A* on a graph of subgoals. */

struct mz_subgoal_visit;

/* Set the graph, which must be built, and zero the rest. Its memory serves one
 * search after another. */
struct mz_subgoal_search {
	const struct mz_subgoal_graph *graph;
	struct mz_subgoal_visit *visits;
	uint64_t number; /* of the current search */
	struct mz_buckets buckets;
	struct mz_list near_start, near_goal;
};

/* Set `plain.grid` to the map, and zero the rest. */
struct mz_pathfinder {
	struct mz_octile plain;

	/* This is the work of plain searches that building a graph would cost,
	 * or 0 until that has been estimated. */
	uint64_t graph_work;

	/* These count problems. The caller may set `upcoming` to how many are
	 * known to follow. */
	uint64_t answered, upcoming;

	bool has_tried_graph;
	struct mz_subgoal_graph graph;
	struct mz_subgoal_search search;
};

/* Both positions must be open. The length is negative if there is no way. */
bool mz_find_length(struct mz_pathfinder *finder, struct mz_pos start,
    struct mz_pos goal, double *length, struct mz_error *err);
void mz_pathfinder_free(struct mz_pathfinder *finder);

#endif
