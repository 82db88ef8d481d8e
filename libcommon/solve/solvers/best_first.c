#include "maze/bearings.h"

#include "base/heap.h"
#include "solve/solvers/solving.h"

/* How many steps a node must at least be from a goal.
 * A step changes the estimate by one at most, as A* needs. */

/* A step is taken for this much longer than it is, to cover rounding. */
#define SLACK 1.000001

/* Returns how far a value is outside a range, going either way round. */
static double
gap(double value, double least, double most, double period)
{
	const double direct = MZ_MAX(MZ_MAX(least - value, value - most), 0);
	const double round = MZ_MAX(period - (most - least) - direct, 0);

	return period > 0 ? MZ_MIN(direct, round) : direct;
}

/* More goals than this share boxes, so that an estimate takes a bounded time.
 */
#define MOST_GOAL_BOXES 8U

struct mz_estimate {
	const struct mz_maze *maze;
	struct mz_goal_box {
		struct mz_location least, most;
	} boxes[MOST_GOAL_BOXES];
	size_t box_count;

	/* These are for a maze with a graph. */
	struct mz_point period; /* of each axis that wraps, and otherwise 0 */
	double longest_step;
};

static struct mz_point
gaps(const struct mz_estimate *estimate, struct mz_point point,
    const struct mz_goal_box *box)
{
	const struct mz_point least = box->least.point, most = box->most.point;
	const double x = gap(point.x, least.x, most.x, estimate->period.x);
	const double y = gap(point.y, least.y, most.y, estimate->period.y);

	return (struct mz_point){ x, y };
}

static void
widen(struct mz_goal_box *box, struct mz_location at)
{
	box->least.point.x = MZ_MIN(box->least.point.x, at.point.x);
	box->least.point.y = MZ_MIN(box->least.point.y, at.point.y);
	box->least.floor = MZ_MIN(box->least.floor, at.floor);
	box->most.point.x = MZ_MAX(box->most.point.x, at.point.x);
	box->most.point.y = MZ_MAX(box->most.point.y, at.point.y);
	box->most.floor = MZ_MAX(box->most.floor, at.floor);
}

static double
longest_step_from(const struct mz_estimate *estimate, uint64_t node)
{
	const struct mz_location here = mz_locate(estimate->maze, node);
	const struct mz_goal_box box = { here, here };
	struct mz_move moves[MZ_MAX_SIDES];
	const unsigned count = mz_moves(estimate->maze, node, moves);
	double most = 0;

	for (unsigned i = 0; i < count; i++) {
		struct mz_point step;

		/* Each passage is measured once, from its lesser end. */
		if (moves[i].to < node)
			continue;
		step = gaps(estimate,
		    mz_locate(estimate->maze, moves[i].to).point, &box);
		most = MZ_MAX(most, mz_dot(step, step));
	}
	return sqrt(most);
}

static void
measure_graph(struct mz_estimate *estimate)
{
	const struct mz_maze *maze = estimate->maze;
	const struct mz_graph *graph = maze->graph;

	estimate->period = mz_period_of(maze);
	for (struct mz_pos place = { 0, 0 }; place.y < graph->rows; place.y++) {
		for (place.x = 0; place.x < graph->columns; place.x++) {
			double step;

			if (!mz_has_cell(graph, place))
				continue;
			step = SLACK *
			    longest_step_from(estimate, mz_node_at(place));
			estimate->longest_step =
			    MZ_MAX(estimate->longest_step, step);
		}
	}
}

static void
estimate_init(struct mz_estimate *estimate, const struct mz_maze *maze)
{
	const struct mz_list *goals = &maze->goals;
	const size_t boxes = MZ_MIN(goals->count, MOST_GOAL_BOXES);

	*estimate = (struct mz_estimate){ .maze = maze };
	for (size_t i = 0; i < goals->count; i++) {
		const struct mz_location at = mz_locate(maze, goals->items[i]);
		const size_t box = i * boxes / goals->count;

		if (box == estimate->box_count)
			estimate->boxes[estimate->box_count++] =
			    (struct mz_goal_box){ at, at };
		widen(&estimate->boxes[box], at);
	}
	if (maze->graph != NULL)
		measure_graph(estimate);
}

/* Among squares, a walk is as long as its moves across and down together. Among
 * other cells it is at least as long as the crow's flight. */
static double
steps_across(const struct mz_estimate *estimate, struct mz_point apart)
{
	const struct mz_graph *graph = estimate->maze->graph;

	if (graph == NULL || graph->tiling->traits & MZ_HAS_SQUARES)
		return apart.x + apart.y;
	if (estimate->longest_step == 0)
		return 0;
	return sqrt(mz_dot(apart, apart)) / estimate->longest_step;
}

static double
estimate_steps(const struct mz_estimate *estimate, uint64_t node)
{
	const struct mz_location here = mz_locate(estimate->maze, node);
	double least = 0;

	for (size_t i = 0; i < estimate->box_count; i++) {
		const struct mz_goal_box *box = &estimate->boxes[i];
		const double steps =
		    steps_across(estimate, gaps(estimate, here.point, box)) +
		    gap(here.floor, box->least.floor, box->most.floor, 0);

		if (i == 0 || steps < least)
			least = steps;
	}
	return least;
}

/* Best-first search: always go on from the most promising node of the frontier.
 * For A* that has the least sum of the steps so far and the estimate of those
 * to come, which makes its route a shortest one. Greedy search looks only at
 * the estimate. */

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
	const double rest = estimate_steps(&search->estimate, move.to);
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

	estimate_init(&search.estimate, job->maze);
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
