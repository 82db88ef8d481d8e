/* Breadth-first search: visit all that is one step away, then all that is two,
 * and so on. This is the plain twin of mz_solve(), and can be watched. */
#include "solve/solvers/front.h"

static bool
find_goal(
    const struct mz_solving *job, const struct mz_list *nodes, uint64_t *goal)
{
	for (size_t i = 0; i < nodes->count; i++) {
		*goal = nodes->items[i];
		if (mz_is_at_goal(job, *goal))
			return true;
	}
	return false;
}

bool
mz_solve_bfs(struct mz_solving *job)
{
	struct mz_front front = { 0 };
	bool ok = mz_front_add_source(job, &front, job->maze->start);
	uint64_t goal;

	while (ok && front.nodes.count > 0) {
		mz_trace_step(job->trace);
		if (find_goal(job, &front.nodes, &goal)) {
			ok = mz_route_back_from(job, goal);
			break;
		}
		ok = mz_front_advance(job, &front);
	}
	mz_front_free(&front);
	return ok;
}
