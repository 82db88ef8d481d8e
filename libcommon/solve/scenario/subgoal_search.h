/* solve/scenario/subgoal_search.h: A* on a graph of subgoals. */
#ifndef MZ_SOLVE_SCENARIO_SUBGOAL_SEARCH_H
#define MZ_SOLVE_SCENARIO_SUBGOAL_SEARCH_H

#include "solve/scenario/subgoal_graph.h"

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

/* Both positions must be open. The cost is MZ_NO_COST if there is no way. */
bool mz_subgoal_cost(struct mz_subgoal_search *search, struct mz_pos start,
    struct mz_pos goal, uint64_t *cost, struct mz_error *err);
void mz_subgoal_search_free(struct mz_subgoal_search *search);

#endif
