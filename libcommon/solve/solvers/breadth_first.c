#include "solve/solvers/solving.h"

/* The nodes at one distance, in a breadth-first search.
 */

/* A front starts out zeroed, but for `tag`. That is MZ_OWN_NOTE or 0, and tells
 * its nodes from those of a search that comes the other way. */
struct mz_front {
	unsigned tag;
	struct mz_list nodes, next;

	/* If it has met the other search, this move from `meeting` did. */
	bool has_met;
	uint64_t meeting;
	struct mz_move across;
};

static bool
front_add_source(struct mz_solving *job, struct mz_front *front, uint64_t node)
{
	mz_visit(job, node, MZ_SHADE_FRONTIER);
	*mz_note_of(job, node) |= (uint8_t)front->tag;
	return mz_list_push(&front->nodes, node, job->err);
}

static bool
expand(struct mz_solving *job, struct mz_front *front, uint64_t node)
{
	struct mz_move moves[MZ_MAX_SIDES];
	const unsigned count = mz_moves(job->maze, node, moves);

	mz_trace_shade(job->trace, node, MZ_SHADE_EXPLORED);
	for (unsigned i = 0; i < count; i++) {
		uint8_t *note = mz_note_of(job, moves[i].to);

		if (mz_discover(job, moves[i])) {
			*note |= (uint8_t)front->tag;
			if (!mz_list_push(&front->next, moves[i].to, job->err))
				return false;
		} else if ((*note & MZ_OWN_NOTE) != front->tag &&
		    !front->has_met) {
			front->has_met = true;
			front->meeting = node;
			front->across = moves[i];
		}
	}
	return true;
}

/* Replaces the nodes with those that are one step further on. */
static bool
front_advance(struct mz_solving *job, struct mz_front *front)
{
	const struct mz_list nodes = front->nodes;

	front->next.count = 0;
	for (size_t i = 0; i < nodes.count; i++)
		if (!expand(job, front, nodes.items[i]))
			return false;
	front->nodes = front->next;
	front->next = nodes;
	return true;
}

static void
front_free(struct mz_front *front)
{
	mz_free(front->nodes.items);
	mz_free(front->next.items);
}

/* Breadth-first search: visit all that is one step away, then all that is two,
 * and so on. This is the plain twin of mz_solve(), and can be watched. */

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
	bool ok = front_add_source(job, &front, job->maze->start);
	uint64_t goal;

	while (ok && front.nodes.count > 0) {
		mz_trace_step(job->trace);
		if (find_goal(job, &front.nodes, &goal)) {
			ok = mz_route_back_from(job, goal);
			break;
		}
		ok = front_advance(job, &front);
	}
	front_free(&front);
	return ok;
}

/* Bidirectional search: spread from the start and from the goals by turns,
 * until the two meet. They can only meet front to front, so the first meeting
 * gives a shortest route. */

static bool
add_goals(struct mz_solving *job, struct mz_front *front)
{
	for (uint64_t goal = 0; mz_node_set_seek(&job->goals, &goal); goal++)
		if (mz_is_open(job->maze, goal) &&
		    !front_add_source(job, front, goal))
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
		if (!front_advance(job, out))
			return false;
		if (out->has_met)
			return join_halves(job, out->meeting, out->across);
		if (!front_advance(job, home))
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
	bool ok = front_add_source(job, &out, start);

	if (mz_is_at_goal(job, start))
		ok = ok && mz_route_back_from(job, start);
	else
		ok = ok && add_goals(job, &home) && spread(job, &out, &home);
	front_free(&out);
	front_free(&home);
	return ok;
}
