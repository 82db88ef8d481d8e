#include "solve/solvers.h"

#include "maze/ends.h"
#include "maze/walk.h"
#include "solve/solvers/solving.h"

const struct mz_solver mz_solvers[] = {
	{ "bfs", "breadth first: spreads out evenly; shortest", mz_solve_bfs,
	    MZ_FINDS_SHORTEST },
	{ "astar", "A*: spreads towards the goal; shortest",
	    mz_solve_best_first, MZ_FINDS_SHORTEST },
	{ "bidirectional", "spreads from both ends; shortest",
	    mz_solve_bidirectional, MZ_FINDS_SHORTEST },
	{ "greedy", "goes on from the place nearest the goal",
	    mz_solve_best_first, MZ_GREEDY },
	{ "dfs", "depth first: goes on until it is stuck", mz_solve_dfs, 0 },
	{ "tremaux", "walks, and marks each passage in chalk", mz_solve_tremaux,
	    0 },
	{ "left-hand", "follows the wall on its left; may give up",
	    mz_follow_wall, MZ_MAY_GIVE_UP },
	{ "right-hand", "follows the wall on its right; may give up",
	    mz_follow_wall, MZ_MAY_GIVE_UP | MZ_RIGHT_HANDED },
	{ "pledge", "holds a course, and counts turns round walls; may give up",
	    mz_solve_pledge, MZ_MAY_GIVE_UP | MZ_NEEDS_ONE_FLOOR },
	{ "dead-end-filling", "fills each dead end; shortest",
	    mz_solve_dead_end_filling, MZ_FINDS_SHORTEST },
	{ "cul-de-sac-filling", "also fills loops that lead nowhere; shortest",
	    mz_solve_cul_de_sac_filling, MZ_FINDS_SHORTEST },
	{ "random-mouse", "turns at random; may give up", mz_solve_random_mouse,
	    MZ_MAY_GIVE_UP },
	{ 0 },
};

bool
mz_solver_suits(const struct mz_solver *solver, const struct mz_maze *maze)
{
	return !(solver->traits & MZ_NEEDS_ONE_FLOOR) || maze->graph == NULL ||
	    maze->graph->floors == 1;
}

bool
mz_run_solver(const struct mz_solver *solver, const struct mz_maze *maze,
    struct mz_solution *solution, struct mz_trace *trace,
    struct mz_progress *progress, struct mz_error *err)
{
	struct mz_solving job = { .maze = maze,
		.traits = solver->traits,
		.solution = solution,
		.trace = trace,
		.progress = progress,
		.err = err };
	bool ok;

	*solution = (struct mz_solution){ 0 };
	if (!mz_solver_suits(solver, maze))
		return mz_refuse(err,
		    "the %s solver steers by a compass, and cannot take stairs",
		    solver->name);
	if (!mz_is_open(maze, maze->start))
		return true;
	job.states = mz_alloc(mz_node_slots(maze), 1, err);
	ok = job.states != NULL && mz_maze_goal_set(maze, &job.goals, err) &&
	    solver->solve(&job);
	mz_free(job.states);
	mz_node_set_free(&job.goals);
	mz_trace_step(trace);
	return ok && (trace == NULL || mz_sink_check(&trace->events, err));
}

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
	} while (mz_walk_step(&walk));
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
