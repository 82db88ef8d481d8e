/* The shortest route, by breadth-first search. */
#include "solve/routes.h"

#include "maze/lattice.h"
#include "maze/search.h"
#include "maze/walk.h"

#define NODES_PER_REPORT 65536U

struct job {
	const struct mz_maze *maze;
	struct mz_search search;

	/* The search runs between the `to` of these. A search by cell replaces
	 * an end that is a gap with the one cell beside it, and the move then
	 * leads from the end to that cell. */
	struct mz_move start, goal;

	/* Among squares, a single goal is the search's target instead. */
	bool has_goal_set;
	struct mz_node_set goals;
};

/* Whether an end is a cell, or has just one move, which then replaces it. */
static bool
move_to_cell(const struct mz_maze *maze, struct mz_move *end)
{
	struct mz_move moves[MZ_MAX_SIDES];

	if (mz_is_cell(mz_pos_of(end->to)))
		return true;
	if (mz_moves(maze, end->to, moves) != 1)
		return false;
	*end = moves[0];
	return true;
}

/* In a lattice each passage leads to one new cell, so going cell to cell meets
 * the cells in the same order as going position by position. */
static enum mz_scale
choose_scale(struct job *job)
{
	const struct mz_maze *maze = job->maze;
	struct mz_move start = job->start, goal = job->goal;

	for (size_t i = 0; job->has_goal_set && i < maze->goals.count; i++)
		if (!mz_is_cell(mz_pos_of(maze->goals.items[i])))
			return MZ_BY_POSITION;
	if (maze->graph != NULL || start.to == goal.to ||
	    !mz_has_all_posts(&maze->grid) || !move_to_cell(maze, &start) ||
	    !move_to_cell(maze, &goal))
		return MZ_BY_POSITION;
	job->start = start;
	job->goal = goal;
	return MZ_BY_CELL;
}

static bool
trace_back(const struct job *job, struct mz_route *route, struct mz_error *err)
{
	const struct mz_maze *maze = job->maze;
	const bool steps_in = job->start.to != maze->start;
	const bool steps_out =
	    !job->has_goal_set && job->goal.to != maze->goals.items[0];
	const uint64_t steps = job->search.distance << job->search.scale;

	if (!mz_route_allocate(route, maze, steps_in + steps + steps_out, err))
		return false;
	if (steps_in)
		mz_route_set(route, 0, job->start.side);
	mz_search_trace_path(&job->search, job->goal.to, route, steps_in);
	if (steps_out)
		mz_route_set(route, steps_in + steps, job->goal.back);
	route->shortest = true;
	return true;
}

static bool
run(struct job *job, struct mz_route *route, struct mz_progress *progress,
    struct mz_error *err)
{
	const struct mz_maze *maze = job->maze;
	struct mz_search *search = &job->search;
	const uint64_t nodes = (uint64_t)maze->grid.width * maze->grid.height;
	uint64_t next_report = 0;

	if (!mz_search_init(search, maze, choose_scale(job), err))
		return false;
	if (!job->has_goal_set)
		search->target = mz_search_index(search, job->goal.to);
	else if (!mz_maze_goal_set(maze, &job->goals, err))
		return false;
	if (!mz_search_add_source(search, job->start.to, err))
		return false;
	while (mz_level_size(search) > 0) {
		if (job->has_goal_set ?
			mz_level_find(search, &job->goals, &job->goal.to) :
			search->on_target)
			return trace_back(job, route, err);
		if (!mz_search_advance(search, err))
			return false;
		if (search->reached >= next_report) {
			mz_report(progress, "solving", search->reached,
			    nodes >> 2 * search->scale);
			next_report = search->reached + NODES_PER_REPORT;
		}
	}
	return true;
}

bool
mz_solve(const struct mz_maze *maze, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err)
{
	struct job job = { .maze = maze,
		.start.to = maze->start,
		.goal.to = maze->goals.items[0],
		.has_goal_set = maze->graph != NULL || maze->goals.count > 1 };
	bool ok;

	mz_route_free(route);
	if (!mz_can_stand_on(maze, job.start.to) ||
	    !mz_can_stand_on(maze, job.goal.to))
		return true;
	ok = run(&job, route, progress, err);
	mz_search_free(&job.search);
	mz_node_set_free(&job.goals);
	return ok;
}
