#include "solve/solvers/solving.h"

#include "maze/walk.h"

bool
mz_route_back_from(struct mz_solving *job, uint64_t node)
{
	const struct mz_maze *maze = job->maze;
	struct mz_route *route = &job->solution->route;
	uint64_t steps = 0;

	for (uint64_t at = node; at != maze->start; steps++)
		at = mz_saved_move(job, at).to;
	if (!mz_route_allocate(route, maze, steps, job->err))
		return false;
	while (steps > 0) {
		const struct mz_move move = mz_saved_move(job, node);

		mz_route_set(route, --steps, move.back);
		node = move.to;
	}
	return true;
}

bool
mz_route_on_from(struct mz_solving *job, uint64_t node)
{
	struct mz_route *route = &job->solution->route;

	route->known = true;
	while (!mz_is_at_goal(job, node)) {
		const struct mz_move move = mz_saved_move(job, node);

		if (!mz_route_add(route, move.side, job->err))
			return false;
		node = move.to;
	}
	return true;
}

uint64_t
mz_begin_walk(struct mz_solving *job)
{
	mz_visit(job, job->maze->start, MZ_SHADE_EXPLORED);
	mz_trace_step_to(job->trace, job->maze->start);
	return job->maze->start;
}

uint64_t
mz_walk_through(struct mz_solving *job, uint64_t node, struct mz_move move)
{
	mz_save_side(job, node, move.side);
	if (!mz_is_visited(job, move.to))
		mz_visit(job, move.to, MZ_SHADE_EXPLORED);
	mz_tick(job->progress, "solving", job->solution->walked++, 0);
	mz_trace_step_to(job->trace, move.to);
	return move.to;
}
