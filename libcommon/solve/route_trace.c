#include "solve/route_trace.h"

#include "maze/walk.h"

static bool
trace_walk(const struct mz_maze *maze, struct mz_trace *trace,
    uint64_t *visited, struct mz_error *err)
{
	struct mz_walk walk = mz_walk_from_start(maze, &maze->route);
	struct mz_node_set seen;

	if (!mz_node_set_init(&seen, maze, err))
		return false;
	do {
		mz_node_set_add(&seen, walk.node);
		mz_trace_shade(trace, walk.node, MZ_SHADE_FRONTIER);
		mz_trace_step(trace);
		mz_trace_shade(trace, walk.node, MZ_SHADE_EXPLORED);
	} while (mz_walk_on(&walk));
	*visited = mz_node_set_count(&seen);
	mz_node_set_free(&seen);
	return mz_sink_check(&trace->events, err);
}

/* A quest that cannot be won may still have a goal in reach, so with no route
 * the search is given no goal. */
bool
mz_trace_route(const struct mz_maze *maze, struct mz_trace *trace,
    uint64_t *visited, struct mz_error *err)
{
	struct mz_maze searched = *maze;
	struct mz_solution solution;
	bool ok;

	if (maze->route.known && !maze->route.shortest)
		return trace_walk(maze, trace, visited, err);
	if (!maze->route.known)
		searched.goals.count = 0;
	ok = mz_run_solver(mz_solvers, &searched, &solution, trace, NULL, err);
	*visited = solution.visited;
	mz_route_free(&solution.route);
	return ok;
}
