/* A* and greedy best-first search. Both expand the most promising node of the
 * frontier. A* ranks a node by its steps so far plus an estimate of those to
 * come, which makes its route a shortest one. Greedy search uses only the
 * estimate.
 *
 * The estimate is the distance to the nearest bounding box of some goals. It is
 * consistent, as A* needs: a step changes it by 1 at most. */
#include "solve/solvers/solving.h"

#include "base/heap.h"
#include "maze/geometry.h"

/* The longest step is multiplied by this, so that rounding cannot make the
 * estimate too high. */
#define ROUNDING_MARGIN 1.000001

/* Returns how far a value is outside a range. If the axis wraps with the given
 * period, that is the shorter of the two ways round. */
static double
distance_to_range(double value, double min, double max, double period)
{
	const double direct = MZ_MAX(MZ_MAX(min - value, value - max), 0);
	const double round = MZ_MAX(period - (max - min) - direct, 0);

	return period > 0 ? MZ_MIN(direct, round) : direct;
}

/* Past this many, goals share boxes, so that an estimate takes bounded time. */
#define MAX_GOAL_BOXES 8U

struct estimate {
	const struct mz_maze *maze;
	struct box {
		struct mz_extent extent;
		uint32_t lowest, highest; /* floors */
	} boxes[MAX_GOAL_BOXES];
	size_t box_count;

	/* These are for a maze with a graph. */
	struct mz_point period; /* of each axis that wraps, and otherwise 0 */
	double longest_step;
};

static struct mz_point
offset_from(const struct estimate *estimate, struct mz_point point,
    struct mz_extent box)
{
	const struct mz_point period = estimate->period;

	return (struct mz_point){ distance_to_range(
				      point.x, box.min.x, box.max.x, period.x),
		distance_to_range(point.y, box.min.y, box.max.y, period.y) };
}

static double
longest_step_from(const struct estimate *estimate, uint64_t node)
{
	const struct mz_point here = mz_locate(estimate->maze, node).point;
	const struct mz_extent box = { here, here };
	struct mz_move moves[MZ_MAX_SIDES];
	const unsigned count = mz_moves(estimate->maze, node, moves);
	double max = 0;

	for (unsigned i = 0; i < count; i++) {
		struct mz_point step;

		/* Each passage is measured once, from its lesser end. */
		if (moves[i].to < node)
			continue;
		step = offset_from(estimate,
		    mz_locate(estimate->maze, moves[i].to).point, box);
		max = MZ_MAX(max, mz_dot(step, step));
	}
	return sqrt(max);
}

/* Returns the length round each axis that wraps, and 0 for any other. A tiling
 * has no edges, so it can say where a cell past the last would lie. */
static struct mz_point
wrap_period(const struct mz_graph *graph)
{
	struct mz_cell_outline first, again;

	graph->tiling->outline(graph, (struct mz_pos){ 0, 0 }, &first);
	graph->tiling->outline(graph,
	    (struct mz_pos){ graph->wrap & MZ_WRAP_X ? graph->width : 0,
		graph->wrap & MZ_WRAP_Y ? graph->height : 0 },
	    &again);
	return mz_along(again.centre, first.centre, -1);
}

static void
measure_graph(struct estimate *estimate)
{
	const struct mz_graph *graph = estimate->maze->graph;
	double max = 0;

	estimate->period = wrap_period(graph);
	foreach_pos (place, graph->columns, graph->rows)
		if (mz_has_cell(graph, place))
			max = fmax(max,
			    longest_step_from(estimate, mz_node_at(place)));
	estimate->longest_step = ROUNDING_MARGIN * max;
}

static void
estimate_init(struct estimate *estimate, const struct mz_maze *maze)
{
	const struct mz_list *goals = &maze->goals;
	const size_t boxes = MZ_MIN(goals->count, MAX_GOAL_BOXES);

	*estimate = (struct estimate){ .maze = maze };
	for (size_t i = 0; i < goals->count; i++) {
		const struct mz_location at = mz_locate(maze, goals->items[i]);
		struct box *box = &estimate->boxes[i * boxes / goals->count];

		if (box == estimate->boxes + estimate->box_count)
			estimate->boxes[estimate->box_count++] =
			    (struct box){ { at.point, at.point }, at.floor,
				    at.floor };
		mz_extent_include(
		    &box->extent, at.point, (struct mz_point){ 0, 0 });
		box->lowest = MZ_MIN(box->lowest, at.floor);
		box->highest = MZ_MAX(box->highest, at.floor);
	}
	if (maze->graph != NULL)
		measure_graph(estimate);
}

/* Uses the Manhattan distance among squares, and otherwise the Euclidean
 * distance divided by the longest step. */
static double
steps_across(const struct estimate *estimate, struct mz_point apart)
{
	const struct mz_graph *graph = estimate->maze->graph;

	if (graph == NULL || graph->tiling->traits & MZ_HAS_SQUARES)
		return apart.x + apart.y;
	if (estimate->longest_step == 0)
		return 0;
	return sqrt(mz_dot(apart, apart)) / estimate->longest_step;
}

static double
estimate_steps(const struct estimate *estimate, uint64_t node)
{
	const struct mz_location here = mz_locate(estimate->maze, node);
	double min = 0;

	for (size_t i = 0; i < estimate->box_count; i++) {
		const struct box *box = &estimate->boxes[i];
		const double steps =
		    steps_across(estimate,
			offset_from(estimate, here.point, box->extent)) +
		    distance_to_range(here.floor, box->lowest, box->highest, 0);

		if (i == 0 || steps < min)
			min = steps;
	}
	return min;
}

/* This is set in a node's state once it has been expanded. */
#define EXPANDED MZ_SOLVER_BIT

#define SIDE_BITS 4U

/* Greedy search ranks its estimates in this many parts of a step. */
#define GREEDY_RESOLUTION 256

struct search {
	struct mz_solving *job;
	struct estimate estimate;

	/* A key's high half is a node's rank. Its low half is the steps so far,
	 * inverted so that ties go to the deeper node. An item is the node,
	 * shifted left by SIDE_BITS, plus the side of its parent. */
	struct mz_heap frontier;
};

static bool
push(struct search *search, struct mz_move move, uint32_t steps)
{
	const double rest = estimate_steps(&search->estimate, move.to);
	const uint64_t rank = search->job->traits & MZ_GREEDY ?
	    (uint64_t)(rest * GREEDY_RESOLUTION) :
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
		if (!(*mz_state_of(search->job, moves[i].to) & EXPANDED) &&
		    !push(search, moves[i], steps + 1))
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

		if (*mz_state_of(job, node) & EXPANDED)
			continue;
		mz_trace_step(job->trace);
		*mz_state_of(job, node) |= EXPANDED;
		mz_save_side(job, node, best.item & MZ_SIDE_MASK);
		mz_trace_shade(job->trace, node, MZ_SHADE_EXPLORED);
		if (mz_is_at_goal(job, node))
			return mz_route_back_from(job, node);
		if (!expand(search, node, ~(uint32_t)best.key))
			return false;
	}
	return true;
}

bool
mz_solve_best_first(struct mz_solving *job)
{
	struct search search = { .job = job };
	bool ok;

	estimate_init(&search.estimate, job->maze);
	ok = push(&search, (struct mz_move){ .to = job->maze->start }, 0) &&
	    run(&search);
	mz_free(search.frontier.entries);
	return ok;
}
