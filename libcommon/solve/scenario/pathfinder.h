/* solve/scenario/pathfinder.h: the lengths of many shortest walks on one map.
 *
 * It searches the map itself until that looks set to cost about as much as a
 * graph of subgoals would, and only then builds one. Either way a length has
 * the same eight decimals. */
#ifndef MZ_SOLVE_SCENARIO_PATHFINDER_H
#define MZ_SOLVE_SCENARIO_PATHFINDER_H

#include "solve/scenario/octile.h"
#include "solve/scenario/subgoal_search.h"

/* Set `plain.grid` to the map, and zero the rest. */
struct mz_pathfinder {
	struct mz_octile plain;
	uint64_t patience; /* the work of plain searches that a graph is worth,
			      or 0 */
	uint64_t answered;
	uint64_t upcoming; /* the caller may set this to the problems known to
			      follow */
	bool has_tried_graph;
	struct mz_subgoal_graph graph;
	struct mz_subgoal_search search;
};

/* Both positions must be open. The length is negative if there is no way. */
bool mz_find_length(struct mz_pathfinder *finder, struct mz_pos start,
    struct mz_pos goal, double *length, struct mz_error *err);
void mz_pathfinder_free(struct mz_pathfinder *finder);

#endif
