/* Makes the net of a maze, has a tree built on it, and writes that back. In a
 * square maze, a slot is a cell's number in reading order. */
#include "gen/design/net.h"

#include "base/union_find.h"
#include "gen/making.h"
#include "maze/moves.h"

/* There are then fewer than 2^32 doors. */
#define MAX_SLOTS (UINT32_C(1) << 28)

struct builder {
	struct mz_net *net;
	const uint16_t *sides;
	uint32_t slots;
	struct mz_disjoint_sets joined; /* of slots */
	uint32_t *cell_of;		/* for each slot */
};

static struct mz_pos
pos_of_slot(const struct mz_maze *maze, uint32_t slot)
{
	const uint32_t width = maze->grid.width / 2;

	return maze->graph != NULL ? mz_place_of(maze->graph, slot) :
				     mz_cell_pos(slot % width, slot / width);
}

/* A square maze's end may be beside its cell. */
static uint32_t
slot_of_node(const struct mz_maze *maze, uint64_t node)
{
	struct mz_pos pos = mz_pos_of(node);

	if (maze->graph != NULL)
		return mz_slot_of(maze->graph, pos);
	if (!mz_is_cell(pos) && mz_grid_ways(&maze->grid, pos) != 0)
		pos =
		    mz_step(pos, mz_lowest_bit(mz_grid_ways(&maze->grid, pos)));
	return MZ_MIN(pos.y / 2, maze->grid.height / 2 - 1) *
	    (maze->grid.width / 2) +
	    MZ_MIN(pos.x / 2, maze->grid.width / 2 - 1);
}

/* Finds the slot across a side, if a passage may lead there. */
static bool
look(const struct builder *job, uint32_t slot, unsigned side, uint32_t *beyond)
{
	const struct mz_maze *maze = job->net->maze;
	struct mz_neighbor next = { pos_of_slot(maze, slot), 0 };

	if (maze->graph == NULL)
		next.place = mz_step(mz_step(next.place, side), side);
	else if (job->sides[slot] >> side & 1)
		mz_look_across(maze->graph, next.place, side, &next);
	else
		return false;
	if (!mz_has_node_at(maze, next.place))
		return false;
	*beyond = slot_of_node(maze, mz_node_at(next.place));
	return true;
}

static void
join_crossings(const struct builder *job)
{
	const struct mz_graph *graph = job->net->maze->graph;
	uint32_t beyond;

	for (uint32_t slot = 0; graph != NULL && slot < job->slots; slot++) {
		const struct mz_pos place = mz_place_of(graph, slot);

		if (!mz_is_under(graph, place) && !mz_is_crossing(graph, place))
			continue;
		for (unsigned side = 0; side < MZ_DIRS; side++)
			if (look(job, slot, side, &beyond))
				mz_merge_sets(&job->joined, slot, beyond);
	}
}

/* A set's first slot stands for it, so it is numbered before the others. */
static void
number_cells(const struct builder *job)
{
	struct mz_net *net = job->net;
	const struct mz_maze *maze = net->maze;

	for (uint32_t slot = 0; slot < job->slots; slot++) {
		const uint32_t first = mz_set_of(&job->joined, slot);
		const struct mz_pos pos = pos_of_slot(maze, slot);

		job->cell_of[slot] =
		    first < slot ? job->cell_of[first] : MZ_NO_CELL;
		if (first < slot || !mz_has_node_at(maze, pos))
			continue;
		job->cell_of[slot] = net->count;
		net->points[net->count++] = maze->graph != NULL ?
		    mz_locate(maze, mz_node_at(pos)) :
		    (struct mz_location){ { pos.x / 2.0, pos.y / 2.0 }, 0 };
	}
}

/* Until the net has room for its doors, this only counts those of each cell.
 * Then `first_door` begins at the end of a cell's, and counts down. */
static void
list_doors(const struct builder *job)
{
	const struct mz_net *net = job->net;
	const struct mz_maze *maze = net->maze;

	for (uint32_t slot = 0, beyond; slot < job->slots; slot++) {
		const struct mz_pos pos = pos_of_slot(maze, slot);
		struct mz_net_cell *cell;
		struct mz_neighbor next;
		struct mz_move move;

		if (job->cell_of[slot] == MZ_NO_CELL)
			continue;
		cell = &net->cells[job->cell_of[slot]];
		for (unsigned side = 0; side < mz_sides_of(maze); side++) {
			if (!look(job, slot, side, &beyond))
				cell->is_on_edge |= maze->graph == NULL ||
				    mz_look_across(maze->graph, pos, side,
					&next) == MZ_OUTSIDE;
			else if (job->cell_of[beyond] == job->cell_of[slot])
				continue;
			else if (net->doors == NULL)
				cell->first_door++;
			else
				net->doors[--cell->first_door] =
				    (struct mz_door){ job->cell_of[beyond],
					    slot, (uint8_t)side,
					    mz_move_through(maze,
						mz_node_at(pos), side, &move) };
		}
	}
}

/* An end that has no cell will be refused later, and meanwhile any will do. A
 * goal that waits on the start is taken to be as far off as can be. */
static void
find_ends(const struct builder *job)
{
	struct mz_net *net = job->net;
	const struct mz_maze *maze = net->maze;
	const struct mz_location *points = net->points;
	const uint64_t start = maze->start, goal = maze->goals.items[0];
	const uint32_t last = net->count - 1;

	net->start = MZ_MIN(job->cell_of[slot_of_node(maze, start)], last);
	net->goal = MZ_MIN(job->cell_of[slot_of_node(maze, goal)], last);
	for (uint32_t i = 0; start == goal && i < net->count; i++)
		if (mz_span3(points[net->start], points[i]) >
		    mz_span3(points[net->start], points[net->goal]))
			net->goal = i;
}

static bool
build(struct builder *job)
{
	struct mz_net *net = job->net;

	join_crossings(job);
	number_cells(job);
	find_ends(job);
	net->cells = mz_alloc(net->count + 1U, sizeof *net->cells, net->err);
	if (net->cells == NULL)
		return false;
	list_doors(job);
	for (uint32_t i = 0; i < net->count; i++)
		net->cells[i + 1].first_door += net->cells[i].first_door;
	net->doors = mz_alloc(net->cells[net->count].first_door + 1U,
	    sizeof *net->doors, net->err);
	if (net->doors != NULL)
		list_doors(job);
	return net->doors != NULL;
}

static bool
make_net(struct mz_net *net, const uint16_t *sides)
{
	const struct mz_maze *maze = net->maze;
	const uint64_t slots = maze->graph != NULL ?
	    mz_slot_count(maze->graph) :
	    (uint64_t)(maze->grid.width / 2) * (maze->grid.height / 2);
	struct builder job = { net, sides, .slots = (uint32_t)slots };
	bool ok;

	if (slots > MAX_SLOTS)
		return mz_fail(net->err, MZ_USAGE,
		    "a maze is reworked only up to 2^28 cells");
	job.cell_of = mz_alloc(slots, sizeof *job.cell_of, net->err);
	net->points = mz_alloc(slots, sizeof *net->points, net->err);
	ok = job.cell_of != NULL && net->points != NULL &&
	    mz_disjoint_sets_init(&job.joined, job.slots, net->err) &&
	    build(&job);
	mz_free(job.cell_of);
	mz_free(job.joined.parents);
	return ok;
}

static void
set_door(struct mz_maze *maze, const struct mz_door *door, bool is_open)
{
	const struct mz_pos pos = pos_of_slot(maze, door->slot);

	if (maze->graph == NULL)
		(is_open ? mz_grid_set : mz_grid_clear)(
		    &maze->grid, mz_step(pos, door->side));
	else if (is_open)
		mz_open_side(maze->graph, pos, door->side);
	else
		maze->graph->open[door->slot] &= (uint16_t) ~(1U << door->side);
}

bool
mz_design(const struct mz_making *making, const uint16_t *sides)
{
	const struct mz_recipe *recipe = making->recipe;
	struct mz_net net = { making->maze, making->random,
		.err = making->err };
	bool ok;

	if (recipe->hardening == 0 && recipe->picture == NULL)
		return true;
	net.maze->reveals_picture = recipe->picture != NULL;
	ok = make_net(&net, sides) &&
	    (recipe->picture != NULL ? mz_reveal(&net, recipe->picture) :
				       mz_harden(&net, recipe->hardening));

	/* The maze gets the walls of the tree, which has every cell. */
	for (uint32_t i = 0; ok && i < net.cells[net.count].first_door; i++)
		set_door(net.maze, &net.doors[i], false);
	for (uint32_t i = 0; ok && i < net.count; i++)
		if (i != net.start)
			set_door(net.maze, &net.doors[net.cells[i].door], true);
	mz_free(net.cells);
	mz_free(net.points);
	mz_free(net.doors);
	mz_free(net.heap.entries);
	return ok;
}
