/* Depth-first search: take the first side that leads somewhere new, and step
 * back when there is none. The saved parents serve as its stack. */
#include "solve/solvers/solving.h"

static bool
go_deeper(struct mz_solving *job, uint64_t *node)
{
	struct mz_move moves[MZ_MAX_SIDES];
	const unsigned count = mz_moves(job->maze, *node, moves);

	for (unsigned i = 0; i < count; i++) {
		if (mz_discover(job, moves[i])) {
			*node = moves[i].to;
			return true;
		}
	}
	return false;
}

bool
mz_solve_dfs(struct mz_solving *job)
{
	uint64_t node = job->maze->start;

	mz_visit(job, node, MZ_SHADE_FRONTIER);
	for (;; job->solution->walked++) {
		mz_trace_step_to(job->trace, node);
		if (mz_is_at_goal(job, node))
			return mz_route_back_from(job, node);
		if (go_deeper(job, &node))
			continue;
		mz_trace_shade(job->trace, node, MZ_SHADE_EXPLORED);
		if (node == job->maze->start)
			return true;
		node = mz_saved_move(job, node).to;
	}
}
