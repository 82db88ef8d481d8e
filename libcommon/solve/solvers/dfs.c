/* Depth-first search: take the first side that leads somewhere new, and step
 * back when there is none. The saved parents serve as its stack.
 *
 * Tremaux's method does the same on foot: mark each passage as it is walked,
 * and take any that has no mark. If a new passage leads to a place seen before,
 * turn back. When all are marked, leave by the one that first led here. No
 * passage is walked more than twice, and those walked once are the route. */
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

/* `marks` has, for each node, a bit for each side with a mark. If the passage
 * leads to a place seen before, the walker comes back to *node. */
static bool
take_new_passage(struct mz_solving *job, uint16_t *marks, uint64_t *node)
{
	uint16_t *own = &marks[mz_node_slot(job->maze, *node)];
	struct mz_move moves[MZ_MAX_SIDES], taken;
	const unsigned count = mz_moves(job->maze, *node, moves);
	unsigned unmarked = 0;

	for (unsigned i = 0; i < count; i++)
		if (!(*own >> moves[i].side & 1))
			moves[unmarked++] = moves[i];
	if (unmarked == 0)
		return false;
	taken = moves[mz_random_choice(job, unmarked)];
	*own |= (uint16_t)(1U << taken.side);
	marks[mz_node_slot(job->maze, taken.to)] |=
	    (uint16_t)(1U << taken.back);
	if (mz_discover(job, taken)) {
		*node = taken.to;
	} else {
		job->solution->walked++;
		mz_trace_step_to(job->trace, taken.to);
	}
	return true;
}

/* `marks` is NULL for the plain search. */
static MZ_ALWAYS_INLINE bool
walk(struct mz_solving *job, uint16_t *marks)
{
	uint64_t node = job->maze->start;

	mz_visit(job, node, MZ_SHADE_FRONTIER);
	for (;; job->solution->walked++) {
		mz_trace_step_to(job->trace, node);
		if (mz_is_at_goal(job, node))
			return mz_route_back_from(job, node);
		if (marks != NULL ? take_new_passage(job, marks, &node) :
				    go_deeper(job, &node))
			continue;
		if (marks == NULL)
			mz_trace_shade(job->trace, node, MZ_SHADE_EXPLORED);
		else if (node != job->maze->start)
			mz_trace_shade(job->trace, node, MZ_SHADE_FILLED);
		if (node == job->maze->start)
			return true;
		node = mz_saved_move(job, node).to;
	}
}

bool
mz_solve_dfs(struct mz_solving *job)
{
	return walk(job, NULL);
}

bool
mz_solve_tremaux(struct mz_solving *job)
{
	uint16_t *marks =
	    mz_alloc(mz_node_slots(job->maze), sizeof *marks, job->err);
	const bool ok = marks != NULL && walk(job, marks);

	mz_free(marks);
	return ok;
}
