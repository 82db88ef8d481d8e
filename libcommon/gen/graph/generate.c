/* The steps that make a maze on a graph: points, stairs and crossings, then the
 * carver, the ends, any design, rooms and braiding. */
#include "gen/graph/carving.h"
#include "gen/making.h"
#include "maze/counts.h"
#include "maze/geometry.h"

/* Between two floors, one cell in this many may have stairs. If every cell
 * could, a third of the passages would be stairs. */
#define CELLS_PER_STAIR 30U
#define MIN_STAIRS 2U

/* Puts the cells of the first `rows` rows in job->list, and returns how many
 * there are. */
static uint32_t
list_cells(const struct mz_graph_carving *job, uint32_t rows)
{
	uint32_t count = 0;

	for (uint32_t slot = 0; slot < rows * job->graph->columns; slot++)
		if (job->graph->open[slot] != 0)
			job->list[count++] = slot;
	return count;
}

/* Each floor takes the next cells from one shuffled list, so that no cell has
 * stairs both up and down until the list runs out. */
static void
place_stairs(const struct mz_graph_carving *job)
{
	const struct mz_graph *graph = job->graph;
	const uint32_t count = list_cells(job, graph->height);
	const uint32_t per_floor =
	    MZ_MIN(count, MZ_MAX(count / CELLS_PER_STAIR, MIN_STAIRS));
	const size_t floor_slots = (size_t)graph->height * graph->columns;

	for (uint32_t floor = 1, used = count; floor < graph->floors; floor++) {
		uint16_t *above = job->sides + floor * floor_slots;
		uint16_t *below = above - floor_slots;

		if (used + per_floor > count) {
			mz_random_shuffle(job->random, job->list, count);
			used = 0;
		}
		for (uint32_t i = 0; i < per_floor; i++, used++) {
			below[job->list[used]] |=
			    (uint16_t)(1U << mz_side_up(graph));
			above[job->list[used]] |=
			    (uint16_t)(1U << mz_side_down(graph));
		}
	}
}

/* A crossing needs the eight cells around it, and no other crossing may be
 * among them, nor may it have stairs. That keeps the maze connected, and keeps
 * crossings from making a loop among themselves. Until the carver needs it,
 * job->unvisited marks the cells that are taken. */
static bool
reserve_crossing(const struct mz_graph_carving *job, uint32_t slot)
{
	const struct mz_graph *graph = job->graph;
	const struct mz_pos place = mz_place_of(graph, slot);
	const uint32_t corner = slot - graph->columns - 1;

	if (job->unvisited[slot] || job->sides[slot] != 0 ||
	    !mz_is_interior(graph, mz_address_of(graph, place).cell))
		return false;
	foreach_pos (offset, 3, 3)
		if (graph->open[corner + mz_slot_of(graph, offset)] == 0)
			return false;
	foreach_pos (offset, 3, 3)
		job->unvisited[corner + mz_slot_of(graph, offset)] = true;
	return true;
}

/* Crossings fill the grid in a random order, and then a share is kept. */
static void
place_crossings(const struct mz_graph_carving *job, double share)
{
	struct mz_graph *graph = job->graph;
	const uint32_t count = list_cells(job, graph->rows);
	uint32_t found = 0;

	mz_random_shuffle(job->random, job->list, count);
	for (uint32_t i = 0; i < count; i++)
		if (reserve_crossing(job, job->list[i]))
			job->list[found++] = job->list[i];
	for (uint64_t i = 0, kept = mz_round(found * share); i < kept; i++) {
		const struct mz_pos place = mz_place_of(graph, job->list[i]);
		const struct mz_pos under = mz_under(graph, place);
		const unsigned over = mz_random_below(job->random, 2);

		graph->open[mz_slot_of(graph, under)] = MZ_IS_CELL;
		for (unsigned side = 0; side < MZ_DIRS; side++)
			mz_open_side(
			    graph, side % 2 == over ? place : under, side);
	}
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

	for (uint32_t i = 0;; i++) {
		struct mz_pos place = { i % graph->width, i / graph->width };

		if (!is_first && !has_rings)
			place.x = graph->width - 1 - place.x;
		if (is_first == has_rings)
			place.y = graph->height - 1 - place.y;
		place.y += floor * graph->height;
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
	struct mz_pos place = { graph->width - 1, graph->rows - 1 };

	if (graph->wrap & MZ_WRAP_X)
		place.x = graph->width / 2;
	if (graph->wrap & MZ_WRAP_Y)
		place.y = graph->rows - graph->height + graph->height / 2;
	if (graph->wrap != MZ_NO_WRAP && mz_has_cell(graph, place))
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
	const bool is_across = graph->wrap & MZ_WRAP_Y || recipe->runs_across;
	const struct mz_point way = { is_across ? 1 : 0.1,
		is_across ? 0.1 : 1 };
	bool is_reversed;

	if (recipe->runs_across) {
		start = recipe->across[0];
		goal = recipe->across[1];
		goal.y += (graph->floors - 1) * graph->height;
	}
	mz_maze_set_start(maze, mz_node_at(start));
	if (!mz_maze_add_goal(maze, mz_node_at(goal), job->err) ||
	    !mz_choose_ends(maze, chosen, job->err)) {
		if (job->err->status == MZ_REFUSED)
			job->err->status = MZ_USAGE;
		return false;
	}
	is_reversed = has_rings && chosen->goal_count == 0 &&
	    maze->start == mz_node_at(goal);
	if (is_reversed)
		maze->goals.items[0] = mz_node_at(start);
	if (!chosen->has_start || is_reversed)
		open_gap(graph, start, (struct mz_point){ -way.x, -way.y });
	if (chosen->goal_count == 0 && !has_rings)
		open_gap(graph, goal, way);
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
carve(const struct mz_making *making, struct mz_graph_carving *job)
{
	const struct mz_recipe *recipe = making->recipe;
	struct mz_maze *maze = making->maze;
	struct mz_graph *graph = job->graph;

	if (graph->tiling->traits & MZ_HAS_POINTS)
		for (uint32_t i = 0; i < graph->width * graph->height; i++)
			graph->points[i] =
			    (uint8_t)(mz_random_next(job->random) >> 24);
	if (graph->floors > 1)
		place_stairs(job);
	if (graph->tiling->traits & MZ_HAS_CROSSINGS)
		place_crossings(job, recipe->crossings);
	mz_find_sides(job);
	if (!recipe->carver->carve_graph(job) ||
	    !mz_maze_index_cells(maze, job->err) ||
	    !place_ends(maze, recipe, job) || !mz_design(making, job->sides) ||
	    !mz_open_rooms(making))
		return false;
	if (recipe->braid > 0)
		maze->dead_ends_opened = braid(job, recipe->braid);
	return mz_finish_ends(maze, &recipe->ends, MZ_USAGE, job->err);
}

bool
mz_generate_graph(const struct mz_making *making)
{
	const struct mz_recipe *recipe = making->recipe;
	const size_t slots = mz_slot_count(recipe->layout);
	struct mz_graph_carving job = { mz_graph_copy(
					    recipe->layout, making->err),
		making->random, making->progress, making->err, recipe->bias,
		.trace = recipe->trace };
	bool ok;

	making->maze->graph = job.graph;
	job.sides = mz_alloc(slots, sizeof *job.sides, job.err);
	job.unvisited = mz_alloc(slots, sizeof *job.unvisited, job.err);
	job.list = mz_alloc(slots, sizeof *job.list, job.err);
	ok = job.err->status == MZ_OK && carve(making, &job);
	mz_free(job.sides);
	mz_free(job.unvisited);
	mz_free(job.list);
	return ok;
}
