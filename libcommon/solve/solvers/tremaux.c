/* Tremaux's method: mark each passage as it is walked, and take any that has no
 * mark. If a new passage leads to a place seen before, turn back. When all are
 * marked, leave by the one that first led here. No passage is walked more than
 * twice, and those walked once are the route. */
#include "solve/solvers/solving.h"

/* `marks` has, for each node, a bit for each side with a mark. */
static bool
take_new_passage(struct mz_solving *job, uint16_t *marks, uint64_t node,
    struct mz_move *taken)
{
	uint16_t *own = &marks[mz_node_slot(job->maze, node)];
	struct mz_move moves[MZ_MAX_SIDES];
	const unsigned count = mz_moves(job->maze, node, moves);
	unsigned unmarked = 0;

	for (unsigned i = 0; i < count; i++)
		if (!(*own >> moves[i].side & 1))
			moves[unmarked++] = moves[i];
	if (unmarked == 0)
		return false;
	*taken = moves[mz_random_choice(job, unmarked)];
	*own |= (uint16_t)(1U << taken->side);
	marks[mz_node_slot(job->maze, taken->to)] |=
	    (uint16_t)(1U << taken->back);
	return true;
}

static void
stand_at(struct mz_solving *job, uint64_t node)
{
	job->solution->walked++;
	mz_trace_step_to(job->trace, node);
}

static bool
walk(struct mz_solving *job, uint16_t *marks)
{
	uint64_t node = job->maze->start;
	struct mz_move move;

	mz_visit(job, node, MZ_SHADE_FRONTIER);
	mz_trace_step_to(job->trace, node);
	while (!mz_is_at_goal(job, node)) {
		if (take_new_passage(job, marks, node, &move)) {
			if (mz_discover(job, move))
				node = move.to;
			else
				stand_at(job, move.to);
		} else if (node != job->maze->start) {
			mz_trace_shade(job->trace, node, MZ_SHADE_FILLED);
			node = mz_saved_move(job, node).to;
		} else {
			return true;
		}
		stand_at(job, node);
	}
	return mz_route_back_from(job, node);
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
