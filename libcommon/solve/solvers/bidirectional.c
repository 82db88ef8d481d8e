/* Bidirectional search: spread from the start and from the goals by turns,
 * until the two meet. They can only meet front to front, so the first meeting
 * gives a shortest route. */
#include "solve/solvers/front.h"

static bool
add_goals(struct mz_solving *job, struct mz_front *front)
{
	for (uint64_t goal = 0; mz_node_set_seek(&job->goals, &goal); goal++)
		if (mz_is_open(job->maze, goal) &&
		    !mz_front_add_source(job, front, goal))
			return false;
	return true;
}

/* `move` leads from a node that the start reached to one that a goal did. */
static bool
join_halves(struct mz_solving *job, uint64_t node, struct mz_move move)
{
	return mz_route_back_from(job, node) &&
	    mz_route_add(&job->solution->route, move.side, job->err) &&
	    mz_route_on_from(job, move.to);
}

static bool
spread(struct mz_solving *job, struct mz_front *out, struct mz_front *home)
{
	while (out->nodes.count > 0 && home->nodes.count > 0) {
		struct mz_move move;

		mz_trace_step(job->trace);
		if (!mz_front_advance(job, out))
			return false;
		if (out->has_met)
			return join_halves(job, out->meeting, out->across);
		if (!mz_front_advance(job, home))
			return false;
		if (home->has_met) {
			mz_move_through(job->maze, home->across.to,
			    home->across.back, &move);
			return join_halves(job, home->across.to, move);
		}
	}
	return true;
}

bool
mz_solve_bidirectional(struct mz_solving *job)
{
	const uint64_t start = job->maze->start;
	struct mz_front out = { 0 }, home = { .tag = MZ_OWN_NOTE };
	bool ok = mz_front_add_source(job, &out, start);

	if (mz_is_at_goal(job, start))
		ok = ok && mz_route_back_from(job, start);
	else
		ok = ok && add_goals(job, &home) && spread(job, &out, &home);
	mz_front_free(&out);
	mz_front_free(&home);
	return ok;
}
