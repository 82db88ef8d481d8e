/* Breadth-first and bidirectional search, which advance a level at a time so
 * that each level is one step of a trace. They keep their state in the job,
 * which the filling solvers share, and so take only the queue from
 * maze/bfs.h. */
#include "solve/solvers/solving.h"

#include "maze/bfs.h"

/* A frontier starts out zeroed, except for `tag`. That is MZ_SOLVER_BIT or 0,
 * and is set in each node's state to tell which of two searches reached it. */
struct frontier {
	unsigned tag;
	struct mz_queue queue; /* between advances, it holds one level */

	/* Once the two searches have met, the move `across` leads from this
	 * one's node `meeting` to a node of the other. */
	bool has_met;
	uint64_t meeting;
	struct mz_move across;
};

static bool
add_source(struct mz_solving *job, struct frontier *front, uint64_t node)
{
	mz_visit(job, node, MZ_SHADE_FRONTIER);
	*mz_state_of(job, node) |= (uint8_t)front->tag;
	return mz_queue_push(&front->queue, node, job->err);
}

static bool
expand(struct mz_solving *job, struct frontier *front, uint64_t node)
{
	struct mz_move moves[MZ_MAX_SIDES];
	const unsigned count = mz_moves(job->maze, node, moves);

	mz_trace_shade(job->trace, node, MZ_SHADE_EXPLORED);
	for (unsigned i = 0; i < count; i++) {
		uint8_t *state = mz_state_of(job, moves[i].to);

		if (mz_discover(job, moves[i])) {
			*state |= (uint8_t)front->tag;
			if (!mz_queue_push(
				&front->queue, moves[i].to, job->err))
				return false;
		} else if ((*state & MZ_SOLVER_BIT) != front->tag &&
		    !front->has_met) {
			front->has_met = true;
			front->meeting = node;
			front->across = moves[i];
		}
	}
	return true;
}

/* Replaces the level in the queue with the next one. */
static bool
advance(struct mz_solving *job, struct frontier *front)
{
	size_t left = mz_queue_length(&front->queue);
	uint64_t node;

	for (; left > 0 && mz_queue_pop(&front->queue, &node); left--)
		if (!expand(job, front, node))
			return false;
	return true;
}

static bool
find_goal(
    const struct mz_solving *job, const struct mz_queue *queue, uint64_t *goal)
{
	for (size_t i = queue->head; i < queue->list.count; i++) {
		*goal = queue->list.items[i];
		if (mz_is_at_goal(job, *goal))
			return true;
	}
	return false;
}

/* This finds the same route as mz_solve(), which is faster but has no trace. */
bool
mz_solve_bfs(struct mz_solving *job)
{
	struct frontier front = { 0 };
	bool ok = add_source(job, &front, job->maze->start);
	uint64_t goal;

	while (ok && mz_queue_length(&front.queue) > 0) {
		mz_trace_step(job->trace);
		if (find_goal(job, &front.queue, &goal)) {
			ok = mz_route_back_from(job, goal);
			break;
		}
		ok = advance(job, &front);
	}
	mz_free(front.queue.list.items);
	return ok;
}

/* The route crosses from a node that the start reached to one that a goal did.
 */
static bool
join_halves(struct mz_solving *job, const struct frontier *front)
{
	const struct mz_move across = front->across;
	const bool is_forward = front->tag == 0;

	return mz_route_back_from(
		   job, is_forward ? front->meeting : across.to) &&
	    mz_route_add(&job->solution->route,
		is_forward ? across.side : across.back, job->err) &&
	    mz_route_on_from(job, is_forward ? across.to : front->meeting);
}

/* Advances the two searches by turns until they meet. They can meet only at
 * their newest levels, so the first meeting gives a shortest route. */
static bool
search_both_ways(struct mz_solving *job, struct frontier fronts[2])
{
	for (uint64_t goal = 0; mz_node_set_seek(&job->goals, &goal); goal++)
		if (mz_is_open(job->maze, goal) &&
		    !add_source(job, &fronts[1], goal))
			return false;
	while (mz_queue_length(&fronts[0].queue) > 0 &&
	    mz_queue_length(&fronts[1].queue) > 0) {
		mz_trace_step(job->trace);
		for (unsigned i = 0; i < 2; i++) {
			if (!advance(job, &fronts[i]))
				return false;
			if (fronts[i].has_met)
				return join_halves(job, &fronts[i]);
		}
	}
	return true;
}

bool
mz_solve_bidirectional(struct mz_solving *job)
{
	const uint64_t start = job->maze->start;
	struct frontier fronts[2] = { { 0 }, { .tag = MZ_SOLVER_BIT } };
	const bool ok = add_source(job, &fronts[0], start) &&
	    (mz_is_at_goal(job, start) ? mz_route_back_from(job, start) :
					 search_both_ways(job, fronts));

	mz_free(fronts[0].queue.list.items);
	mz_free(fronts[1].queue.list.items);
	return ok;
}
