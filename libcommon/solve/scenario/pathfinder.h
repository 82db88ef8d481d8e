/* solve/scenario/pathfinder.h: the lengths of many shortest paths on one map.
 *
 * It uses the plain A* until the work done and expected is about what building
 * a subgoal graph would cost. It then builds one, and uses A* on that. Either
 * way a length has the same eight decimals. */
#ifndef MZ_SOLVE_SCENARIO_PATHFINDER_H
#define MZ_SOLVE_SCENARIO_PATHFINDER_H

#include "solve/scenario/subgoal_graph.h"

struct mz_subgoal_label;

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

	/* This memory serves one search of the graph after another. */
	struct mz_subgoal_label *labels;
	uint64_t stamp; /* of the current search */
	struct mz_buckets open;
	struct mz_list near_start, near_goal; /* the subgoals that join them */
};

/* Both positions must be open. The length is negative if there is no way. */
bool mz_find_length(struct mz_pathfinder *finder, struct mz_pos start,
    struct mz_pos goal, double *length, struct mz_error *err);
void mz_pathfinder_free(struct mz_pathfinder *finder);

#endif
