#include "gen/graph/entrances.h"

#include "maze/geometry.h"

/* Opens the side of a cell that leads outside most nearly in one direction, if
 * any does. */
static void
open_gap(struct mz_graph *graph, struct mz_pos place, struct mz_point way)
{
	struct mz_cell_outline outline;
	struct mz_neighbor next;
	unsigned best = MZ_MOST_CELL_SIDES;
	double least = 2;

	mz_outline_at(graph, place, &outline);
	for (unsigned edge = 0; edge < outline.count; edge++) {
		const unsigned side = outline.sides[edge];
		const double inwards =
		    mz_dot(mz_doorway_of(&outline, side).inward, way);

		if (mz_look_across(graph, place, side, &next) == MZ_OUTSIDE &&
		    inwards < least - 1e-9) {
			least = inwards;
			best = side;
		}
	}
	if (best != MZ_MOST_CELL_SIDES)
		mz_open_side(graph, place, best);
}

static bool
touches_outside(const struct mz_graph *graph, struct mz_pos place)
{
	struct mz_neighbor next;

	for (unsigned side = 0; side < mz_side_up(graph); side++)
		if (mz_look_across(graph, place, side, &next) == MZ_OUTSIDE)
			return true;
	return false;
}

/* Returns the first cell of a floor, or its last. With rings, the first is on
 * the rim and the last nearest the centre. */
static struct mz_pos
usual_end(const struct mz_graph *graph, uint32_t floor, bool is_first)
{
	const bool has_rings = graph->ring_sizes != NULL;
	const bool from_top = is_first != has_rings,
		   from_left = is_first || has_rings;

	for (uint64_t i = 0;; i++) {
		const uint32_t x = (uint32_t)(i % graph->width),
			       y = (uint32_t)(i / graph->width);
		const struct mz_pos place = { from_left ? x :
							  graph->width - 1 - x,
			floor * graph->height +
			    (from_top ? y : graph->height - 1 - y) };

		if (mz_has_cell(graph, place))
			return place;
	}
}

/* Where the sides wrap, a triangle in the top or bottom row may touch the edge
 * with a corner alone. Its neighbour then has a side there. */
static struct mz_pos
beside_edge(const struct mz_graph *graph, struct mz_pos place)
{
	const struct mz_pos next = { (place.x + 1) % graph->width, place.y };

	if (graph->wrap == MZ_WRAP_X && !touches_outside(graph, place) &&
	    mz_has_cell(graph, next))
		return next;
	return place;
}

/* Where edges are joined, the last cell lies just across them from the first,
 * and the goal is half way round instead. */
static struct mz_pos
usual_goal(const struct mz_graph *graph)
{
	const struct mz_pos cell = {
		graph->wrap & MZ_WRAP_X ? graph->width / 2 : graph->width - 1,
		graph->wrap & MZ_WRAP_Y ? graph->height / 2 : graph->height - 1
	};
	struct mz_pos place;

	if (graph->wrap != MZ_NO_WRAP &&
	    mz_find_address(
		graph, (struct mz_address){ cell, graph->floors - 1 }, &place))
		return place;
	return usual_end(graph, graph->floors - 1, false);
}

/* The centre has many ways out, and so most of the rim is only a few steps from
 * it. This returns the cell in the row of `rim` that is farthest from `goal`.
 */
static struct mz_pos
farthest_on_rim(
    struct mz_cell_carving *job, struct mz_pos rim, struct mz_pos goal)
{
	const struct mz_graph *graph = job->graph;

	memset(job->fresh, 0, mz_slot_count(graph) * sizeof *job->fresh);
	job->listed = job->reached = 0;
	mz_reach(job, mz_slot_of(graph, goal));
	while (mz_place_of(graph, job->list[job->listed - 1]).y != rim.y)
		job->listed--;
	return mz_place_of(graph, job->list[job->listed - 1]);
}

bool
mz_place_cell_ends(struct mz_maze *maze, const struct mz_recipe *recipe,
    struct mz_cell_carving *job)
{
	const struct mz_chosen_ends *chosen = &recipe->ends;
	struct mz_graph *graph = maze->graph;
	const bool has_rings = graph->ring_sizes != NULL;
	struct mz_pos goal = beside_edge(graph, usual_goal(graph));
	const struct mz_pos first = usual_end(graph, 0, true);
	struct mz_pos start = has_rings ? farthest_on_rim(job, first, goal) :
					  beside_edge(graph, first);
	const struct mz_point in =
	    graph->wrap & MZ_WRAP_Y || recipe->runs_across ?
	    (struct mz_point){ 1, 0.1 } :
	    (struct mz_point){ 0.1, 1 };
	bool is_reversed;

	if (recipe->runs_across) {
		start = recipe->across[0];
		goal = recipe->across[1];
		goal.y += (graph->floors - 1) * graph->height;
	}
	mz_maze_set_start(maze, mz_node_at(start));
	if (!mz_maze_add_goal(maze, mz_node_at(goal), job->err))
		return false;
	if (!mz_choose_ends(maze, chosen, job->err)) {
		if (job->err->status == MZ_REFUSED)
			job->err->status = MZ_USAGE;
		return false;
	}
	is_reversed = has_rings && chosen->goal_count == 0 &&
	    maze->start == mz_node_at(goal);
	if (is_reversed)
		maze->goals.items[0] = mz_node_at(start);
	if (!chosen->has_start || is_reversed)
		open_gap(graph, start, (struct mz_point){ -in.x, -in.y });
	if (chosen->goal_count == 0 && !has_rings)
		open_gap(graph, goal, in);
	return true;
}
