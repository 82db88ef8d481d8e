/* solve/solvers/front.h: the nodes at one distance, in a breadth-first search.
 */
#ifndef MZ_SOLVE_SOLVERS_FRONT_H
#define MZ_SOLVE_SOLVERS_FRONT_H

#include "solve/solvers/solving.h"

/* A front starts out zeroed, but for `tag`. That is MZ_OWN_NOTE or 0, and tells
 * its nodes from those of a search that comes the other way. */
struct mz_front {
	unsigned tag;
	struct mz_list nodes, next;

	/* If it has met the other search, this move from `meeting` did. */
	bool has_met;
	uint64_t meeting;
	struct mz_move across;
};

bool mz_front_add_source(
    struct mz_solving *job, struct mz_front *front, uint64_t node);

/* Replaces the nodes with those that are one step further on. */
bool mz_front_advance(struct mz_solving *job, struct mz_front *front);
void mz_front_free(struct mz_front *front);

#endif
