/* The steps that make a maze on a graph: points, stairs and crossings, then the
 * carver, the ends, any design, rooms and braiding. */
#include "gen/graph/generate.h"

#include <string.h>

#include "base/number.h"
#include "gen/graph/carving.h"
#include "gen/rework.h"
#include "maze/counts.h"
#include "maze/geometry.h"

/* Before the carver: Voronoi points, stairs and crossings. */

/* Between two floors, one cell in this many may have stairs. If every cell
 * could, a third of the passages would be stairs. */
#define CELLS_PER_STAIR 30U
#define MIN_STAIRS 2U

static void
scatter_points(struct mz_graph *graph, struct mz_random *random)
{
	for (size_t i = 0; i < (size_t)graph->width * graph->height; i++)
		graph->points[i] = (uint8_t)(mz_random_next(random) >> 24);
}

/* Lists the slots of the cells in the first `rows` rows. The caller frees the
 * list. */
static uint32_t *
list_cells(const struct mz_graph_carving *job, uint32_t rows, uint32_t *count)
{
	const struct mz_graph *graph = job->graph;
	uint32_t *slots =
	    mz_alloc((uint64_t)graph->width * rows, sizeof *slots, job->err);

	*count = 0;
	for (uint32_t slot = 0; slots != NULL && slot < rows * graph->columns;
	     slot++)
		if (graph->open[slot] != 0)
			slots[(*count)++] = slot;
	return slots;
}

/* Each floor takes the next cells from one shuffled list, so that no cell has
 * stairs both up and down until the list runs out. */
static bool
place_stairs(const struct mz_graph_carving *job, struct mz_list *stairs)
{
	const struct mz_graph *graph = job->graph;
	uint32_t count, used = 0;
	uint32_t *slots = list_cells(job, graph->height, &count);
	const uint32_t per_floor =
	    MZ_MIN(count, MZ_MAX(count / CELLS_PER_STAIR, MIN_STAIRS));
	bool ok = slots != NULL;

	for (uint32_t floor = 0; ok && floor + 1 < graph->floors; floor++) {
		if (floor == 0 || used + per_floor > count) {
			mz_random_shuffle(job->random, slots, count);
			used = 0;
		}
		for (uint32_t i = 0; ok && i < per_floor; i++)
			ok = mz_list_push(stairs,
			    slots[used++] +
				floor * graph->height * graph->columns,
			    job->err);
	}
	mz_free(slots);
	return ok;
}

static struct mz_pos
in_3x3_block(struct mz_pos middle, uint32_t which)
{
	return (struct mz_pos){ middle.x + which % 3 - 1,
		middle.y + which / 3 - 1 };
}

/* A crossing needs the eight cells around it, and no other crossing or stairs
 * may be among them. That keeps the maze connected, and keeps crossings from
 * making a loop among themselves. */
static bool
reserve_crossing(
    const struct mz_graph *graph, struct mz_grid *taken, struct mz_pos place)
{
	if (mz_grid_get(taken, place) ||
	    !mz_is_interior(graph, mz_address_of(graph, place).cell))
		return false;
	for (uint32_t i = 0; i < 9; i++)
		if (!mz_has_cell(graph, in_3x3_block(place, i)))
			return false;
	for (uint32_t i = 0; i < 9; i++)
		mz_grid_set(taken, in_3x3_block(place, i));
	return true;
}

static void
add_crossing(struct mz_graph *graph, struct mz_pos place, unsigned over)
{
	const struct mz_pos under = mz_under(graph, place);

	graph->open[mz_slot_of(graph, under)] = MZ_IS_CELL;
	for (unsigned side = 0; side < MZ_DIRS; side++)
		mz_open_side(graph, side % 2 == over ? place : under, side);
}

/* Crossings fill the grid in a random order, and then a share of them is kept.
 */
static bool
place_crossings(
    const struct mz_graph_carving *job, struct mz_grid *taken, double share)
{
	struct mz_graph *graph = job->graph;
	uint32_t count, found = 0;
	uint32_t *slots = list_cells(job, graph->rows, &count);
	uint64_t kept;

	if (slots == NULL)
		return false;
	mz_random_shuffle(job->random, slots, count);
	for (uint32_t i = 0; i < count; i++)
		if (reserve_crossing(
			graph, taken, mz_place_of(graph, slots[i])))
			slots[found++] = slots[i];
	kept = mz_round(found * share);
	for (uint32_t i = 0; i < kept; i++)
		add_crossing(graph, mz_place_of(graph, slots[i]),
		    mz_random_below(job->random, 2));
	mz_free(slots);
	return true;
}

static bool
weave(const struct mz_graph_carving *job, const struct mz_list *stairs,
    double share)
{
	const struct mz_graph *graph = job->graph;
	struct mz_grid taken = { 0 };
	bool ok = mz_grid_init(&taken, graph->width, graph->rows, job->err);

	for (size_t i = 0; ok && i < stairs->count; i++) {
		const struct mz_pos foot =
		    mz_place_of(graph, (uint32_t)stairs->items[i]);

		mz_grid_set(&taken, foot);
		mz_grid_set(
		    &taken, (struct mz_pos){ foot.x, foot.y + graph->height });
	}
	ok = ok && place_crossings(job, &taken, share);
	mz_grid_free(&taken);
	return ok;
}

/* The ends, and their gaps in the outer wall. */

/* Of the sides of a cell that lead outside, if any do, opens the one that most
 * nearly faces `direction`. */
static void
open_gap(struct mz_graph *graph, struct mz_pos place, struct mz_point direction)
{
	unsigned side = MZ_MAX_SIDES;

	mz_find_outer_side(graph, place, direction, &side);
	if (side != MZ_MAX_SIDES)
		mz_open_side(graph, place, side);
}

static void
open_gaps_in_sides(struct mz_maze *maze, const struct mz_chosen_ends *chosen)
{
	for (size_t i = 0; i < chosen->has_start + chosen->goal_count; i++) {
		const struct mz_place place = mz_chosen_place(chosen, i);

		if (mz_is_side(place))
			open_gap(maze->graph,
			    mz_pos_of(
				mz_end_at(maze, i + !chosen->has_start).node),
			    mz_unit_vector(mz_way_out(place)));
	}
}

/* Returns the first cell of a floor, or its last. With rings, the first is on
 * the rim and the last nearest the centre. */
static struct mz_pos
corner_cell(const struct mz_graph *graph, uint32_t floor, bool is_first)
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
move_to_outer_side(const struct mz_graph *graph, struct mz_pos place)
{
	const struct mz_pos next = { (place.x + 1) % graph->width, place.y };
	unsigned side;

	if (graph->wrap == MZ_WRAP_X &&
	    mz_find_outer_side(graph, place, mz_unit_vector(MZ_NORTH), &side) ==
		MZ_NO_OUTER_SIDE &&
	    mz_has_cell(graph, next))
		return next;
	return place;
}

/* Where edges wrap, the last cell is a neighbour of the first, so the goal is
 * half way round instead. */
static struct mz_pos
default_goal(const struct mz_graph *graph)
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
	return corner_cell(graph, graph->floors - 1, false);
}

/* Returns the cell in the row of `rim` that is farthest from `goal`. The centre
 * of a polar grid has many ways out, so a start at a fixed place on the rim
 * would often be only a few steps from it. mz_visit_slot() lists the cells in
 * order of distance. */
static struct mz_pos
farthest_on_rim(
    struct mz_graph_carving *job, struct mz_pos rim, struct mz_pos goal)
{
	const struct mz_graph *graph = job->graph;

	memset(
	    job->unvisited, 0, mz_slot_count(graph) * sizeof *job->unvisited);
	job->listed = job->visited = 0;
	mz_visit_slot(job, mz_slot_of(graph, goal));
	while (mz_place_of(graph, job->list[job->listed - 1]).y != rim.y)
		job->listed--;
	return mz_place_of(graph, job->list[job->listed - 1]);
}

/* Gives a carved maze its ends. An end that the user chose gets a gap only if
 * it is a side. If the start is the centre of a polar grid, the default goal is
 * on the rim. This may overwrite the job's `unvisited` and `list`. */
static bool
place_ends(struct mz_maze *maze, const struct mz_recipe *recipe,
    struct mz_graph_carving *job)
{
	const struct mz_chosen_ends *chosen = &recipe->ends;
	struct mz_graph *graph = maze->graph;
	const bool has_rings = graph->ring_sizes != NULL;
	struct mz_pos goal = move_to_outer_side(graph, default_goal(graph));
	const struct mz_pos first = corner_cell(graph, 0, true);
	struct mz_pos start = has_rings ? farthest_on_rim(job, first, goal) :
					  move_to_outer_side(graph, first);

	/* Gaps face along this direction, which is tilted to break ties. */
	const struct mz_point travel =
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
		open_gap(
		    graph, start, (struct mz_point){ -travel.x, -travel.y });
	if (chosen->goal_count == 0 && !has_rings)
		open_gap(graph, goal, travel);
	open_gaps_in_sides(maze, chosen);
	return true;
}

/* Braiding. */

static bool
is_dead_end(const struct mz_graph *graph, uint32_t slot)
{
	return mz_popcount(graph->open[slot] & ~MZ_IS_CELL) == 1;
}

/* Opens a wall of this share of the dead ends, and returns how many fewer dead
 * ends there are afterwards. */
static uint64_t
braid(struct mz_graph_carving *job, double share)
{
	struct mz_graph *graph = job->graph;
	uint64_t chosen;

	job->listed = 0;
	for (uint32_t slot = 0; slot < mz_slot_count(graph); slot++)
		if (is_dead_end(graph, slot))
			job->list[job->listed++] = slot;
	mz_random_shuffle(job->random, job->list, job->listed);
	chosen = mz_round(job->listed * share);
	for (uint64_t i = 0; i < chosen; i++) {
		const uint32_t slot = job->list[i];
		const unsigned closed =
		    job->sides[slot] & ~(unsigned)graph->open[slot];

		if (is_dead_end(graph, slot) && closed != 0)
			mz_open_side(graph, mz_place_of(graph, slot),
			    mz_choose_side(job->random, closed));
		mz_tick(job->progress, "braiding", i, chosen);
	}
	return job->listed - mz_count_cells(graph).dead_ends;
}

/* The steps in order. */

static bool
carve(const struct mz_recipe *recipe, struct mz_maze *maze,
    struct mz_graph_carving *job, struct mz_list *stairs)
{
	const unsigned traits = job->graph->tiling->traits;

	if (traits & MZ_HAS_POINTS)
		scatter_points(job->graph, job->random);
	if (job->graph->floors > 1 && !place_stairs(job, stairs))
		return false;
	if (traits & MZ_HAS_CROSSINGS && !weave(job, stairs, recipe->crossings))
		return false;
	if (!mz_graph_carving_init(job, stairs) ||
	    !recipe->carver->carve_graph(job))
		return false;
	if (!mz_maze_index_cells(maze, job->err) ||
	    !place_ends(maze, recipe, job) ||
	    !mz_design(maze, recipe, job->sides, job->random, job->err) ||
	    !mz_open_rooms(maze, recipe, job->random, job->err))
		return false;
	if (recipe->braid > 0)
		maze->dead_ends_opened = braid(job, recipe->braid);
	return mz_finish_ends(maze, &recipe->ends, MZ_USAGE, job->err);
}

bool
mz_generate_graph(const struct mz_recipe *recipe, struct mz_maze *maze,
    struct mz_random *random, struct mz_progress *progress,
    struct mz_error *err)
{
	struct mz_graph_carving job = { .random = random,
		.progress = progress,
		.err = err,
		.bias = recipe->bias,
		.trace = recipe->trace };
	struct mz_list stairs = { 0 };
	bool ok;

	maze->graph = job.graph = mz_graph_copy(recipe->layout, err);
	ok = job.graph != NULL && carve(recipe, maze, &job, &stairs);
	mz_graph_carving_free(&job);
	mz_free(stairs.items);
	return ok;
}
