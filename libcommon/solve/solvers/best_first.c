/* Best-first search: always go on from the most promising node of the frontier.
 * For A* that has the least sum of the steps so far and the estimate of those
 * to come, which makes its route a shortest one. Greedy search looks only at
 * the estimate. */
#include "base/heap.h"
#include "solve/solvers/estimate.h"
#include "solve/solvers/solving.h"

/* A node has this note once the search has gone on from it. */
#define EXPANDED MZ_OWN_NOTE

#define SIDE_BITS 4U

/* Greedy search tells apart estimates that differ by one part in so many of a
 * step. */
#define FINENESS 256

struct search {
	struct mz_solving *job;
	bool is_greedy;
	struct mz_estimate estimate;

	/* A key's high half is a node's rank. Its low half is the steps so far,
	 * inverted so that of equals the one further on goes first. An item is
	 * the node, above SIDE_BITS for the side that leads back. */
	struct mz_heap frontier;
};

static bool
offer(struct search *search, struct mz_move move, uint32_t steps)
{
	const double rest = mz_estimate_steps(&search->estimate, move.to);
	const uint64_t rank = search->is_greedy ? (uint64_t)(rest * FINENESS) :
						  (uint64_t)rest + steps;
	const struct mz_heap_entry entry = { rank << 32 | (uint32_t)~steps,
		move.to << SIDE_BITS | move.back };

	mz_discover(search->job, move);
	return mz_heap_push(&search->frontier, entry, search->job->err);
}

static bool
expand(struct search *search, uint64_t node, uint32_t steps)
{
	struct mz_move moves[MZ_MAX_SIDES];
	const unsigned count = mz_moves(search->job->maze, node, moves);

	for (unsigned i = 0; i < count; i++)
		if (!(*mz_note_of(search->job, moves[i].to) & EXPANDED) &&
		    !offer(search, moves[i], steps + 1))
			return false;
	return true;
}

static bool
run(struct search *search)
{
	struct mz_solving *job = search->job;

	while (search->frontier.count > 0) {
		const struct mz_heap_entry best =
		    mz_heap_pop(&search->frontier);
		const uint64_t node = best.item >> SIDE_BITS;

		if (*mz_note_of(job, node) & EXPANDED)
			continue;
		mz_trace_step(job->trace);
		*mz_note_of(job, node) |= EXPANDED;
		mz_note_side(job, node, best.item & MZ_NOTED_SIDE);
		mz_trace_shade(job->trace, node, MZ_SHADE_EXPLORED);
		if (mz_is_at_goal(job, node))
			return mz_route_back_from(job, node);
		if (!expand(search, node, ~(uint32_t)best.key))
			return false;
	}
	return true;
}

static bool
solve(struct mz_solving *job, bool is_greedy)
{
	struct search search = { .job = job, .is_greedy = is_greedy };
	bool ok;

	mz_estimate_init(&search.estimate, job->maze);
	ok = offer(&search, (struct mz_move){ .to = job->maze->start }, 0) &&
	    run(&search);
	mz_free(search.frontier.entries);
	return ok;
}

bool
mz_solve_astar(struct mz_solving *job)
{
	return solve(job, false);
}

bool
mz_solve_greedy(struct mz_solving *job)
{
	return solve(job, true);
}
