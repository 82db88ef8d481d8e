/* The carvers of graphs, in four families: growing trees, true Prim, Kruskal
 * with the growing forest, and random walks. They make different draws from
 * their namesakes in gen/carve/, so the two cannot share their loops. */
#include "gen/graph/carving.h"

#include "base/union_find.h"

static uint32_t
visit_random_cell(struct mz_graph_carving *job)
{
	uint32_t slot = 0;

	for (uint32_t skip = mz_random_below(job->random, job->cells);
	     job->graph->open[slot] == 0 || skip-- > 0;)
		slot++;
	mz_visit_slot(job, slot);
	return slot;
}

/* Growing trees: the backtracker, growing-tree, prim and hunt-and-kill differ
 * only in which visited cell they carve from next. */

/* The last step that was carved: the cell that it led to, and by which side. */
struct tip {
	uint32_t slot;
	unsigned side;
};

static struct tip
carve_from(struct mz_graph_carving *job, uint32_t slot, struct tip last)
{
	const unsigned side =
	    mz_choose_graph_step(job, slot, mz_sides_to_unvisited(job, slot),
		slot == last.slot ? last.side : MZ_NO_LAST_STEP);

	return (struct tip){ mz_carve_through(job, slot, side), side };
}

/* On average, `random_steps` steps in four carve from a random listed cell, and
 * the rest from the newest. */
static bool
grow_tree(struct mz_graph_carving *job, uint32_t random_steps)
{
	struct tip tip = { visit_random_cell(job), MZ_NO_LAST_STEP };

	while (job->visited < job->cells) {
		const bool is_random = random_steps > 0 &&
		    mz_random_below(job->random, 4) < random_steps;
		const uint32_t index = is_random ?
		    mz_random_below(job->random, job->listed) :
		    job->listed - 1;
		const uint32_t slot = job->list[index];

		if (mz_sides_to_unvisited(job, slot) != 0) {
			tip = carve_from(job, slot, tip);
			mz_record_at_slot(
			    job, MZ_SHADED, tip.slot, MZ_SHADE_FRONTIER);
			mz_record_at_slot(job, MZ_WALKER_MOVED, tip.slot, 0);
		} else {
			job->list[index] = job->list[--job->listed];
			mz_record_at_slot(job, MZ_SHADED, slot, MZ_SHADE_FLOOR);
			mz_record_at_slot(job, MZ_WALKER_MOVED, slot, 0);
		}
		mz_trace_step(job->trace);
	}
	return true;
}

bool
mz_carve_graph_backtracker(struct mz_graph_carving *job)
{
	return grow_tree(job, 0);
}

bool
mz_carve_graph_growing_tree(struct mz_graph_carving *job)
{
	return grow_tree(job, 2);
}

bool
mz_carve_graph_prim(struct mz_graph_carving *job)
{
	return grow_tree(job, 4);
}

/* A walk that is stuck restarts from the oldest cell with an unvisited
 * neighbour. */
bool
mz_carve_graph_hunt_and_kill(struct mz_graph_carving *job)
{
	struct tip tip = { visit_random_cell(job), MZ_NO_LAST_STEP };
	uint32_t oldest = 0;

	while (job->visited < job->cells) {
		const uint32_t slot =
		    mz_sides_to_unvisited(job, tip.slot) != 0 ?
		    tip.slot :
		    job->list[oldest];

		if (mz_sides_to_unvisited(job, slot) == 0) {
			oldest++;
			continue;
		}
		tip = carve_from(job, slot, tip);
		mz_record_at_slot(job, MZ_WALKER_MOVED, tip.slot, 0);
		mz_trace_step(job->trace);
	}
	return true;
}

/* True Prim: take a random cell that touches the maze, and join it by a random
 * one of the walls between. */

/* Empties job->list, adding the neighbours of its cells to the frontier. */
static bool
extend_frontier(struct mz_graph_carving *job, struct mz_list *frontier)
{
	while (job->listed > 0) {
		const uint32_t slot = job->list[--job->listed];

		for (unsigned sides = mz_sides_to_unvisited(job, slot);
		     sides != 0; sides &= sides - 1) {
			const uint32_t next = mz_slot_across(
			    job->graph, slot, mz_lowest_bit(sides));

			if (job->unvisited[next] & MZ_SLOT_QUEUED)
				continue;
			job->unvisited[next] |= MZ_SLOT_QUEUED;
			mz_record_at_slot(
			    job, MZ_SHADED, next, MZ_SHADE_FRONTIER);
			if (!mz_list_push(frontier, next, job->err))
				return false;
		}
		mz_record_at_slot(job, MZ_SHADED, slot, MZ_SHADE_FLOOR);
	}
	return true;
}

/* The cell that is drawn may have been visited already, through a crossing. */
static void
join_random_cell(struct mz_graph_carving *job, struct mz_list *slots)
{
	const uint32_t index =
	    mz_random_below(job->random, (uint32_t)slots->count);
	const uint32_t slot = (uint32_t)slots->items[index];

	slots->items[index] = slots->items[--slots->count];
	if (mz_is_slot_visited(job, slot))
		return;
	mz_open_graph_wall(job, slot,
	    mz_choose_side(job->random,
		job->sides[slot] & ~mz_sides_to_unvisited(job, slot)));
	mz_visit_slot(job, slot);
}

bool
mz_carve_graph_true_prim(struct mz_graph_carving *job)
{
	struct mz_list frontier = { 0 };

	visit_random_cell(job);
	while (job->visited < job->cells && extend_frontier(job, &frontier) &&
	    frontier.count > 0)
		join_random_cell(job, &frontier);
	mz_free(frontier.items);
	return job->err->status == MZ_OK;
}

/* Kruskal's algorithm: go through the walls in a random order, and open each
 * one that lies between two trees. */

/* Lists each wall as the lower of its two slots, so a slot appears once for
 * each such wall, and returns how many there are. This reuses `unvisited[slot]`
 * as the mask of closed sides that lead to a higher slot. */
static uint32_t
list_walls(struct mz_graph_carving *job, const struct mz_disjoint_sets *trees,
    uint32_t *walls)
{
	uint32_t count = 0;

	for (uint32_t slot = 0; slot < mz_slot_count(job->graph); slot++) {
		job->unvisited[slot] = 0;
		for (unsigned sides = job->sides[slot]; sides != 0;
		     sides &= sides - 1) {
			const unsigned side = mz_lowest_bit(sides);
			const uint32_t next =
			    mz_slot_across(job->graph, slot, side);

			if (job->graph->open[slot] >> side & 1) {
				mz_merge_sets(trees, slot, next);
			} else if (next >= slot) {
				job->unvisited[slot] |= (uint16_t)(1U << side);
				walls[count++] = slot;
			}
		}
	}
	return count;
}

/* A wall's side is drawn when its turn comes. */
static void
open_walls(struct mz_graph_carving *job, const struct mz_disjoint_sets *trees,
    uint32_t *walls)
{
	const uint32_t count = list_walls(job, trees, walls);

	mz_random_shuffle(job->random, walls, count);
	for (uint32_t i = 0; i < count; i++) {
		const uint32_t slot = walls[i];
		const unsigned side =
		    mz_choose_side(job->random, job->unvisited[slot]);

		job->unvisited[slot] &= (uint16_t) ~(1U << side);
		if (mz_merge_sets(
			trees, slot, mz_slot_across(job->graph, slot, side)))
			mz_open_graph_wall(job, slot, side);
		mz_tick(job->progress, "carving", i, count);
	}
}

bool
mz_carve_graph_kruskal(struct mz_graph_carving *job)
{
	const uint32_t slots = (uint32_t)mz_slot_count(job->graph);
	struct mz_disjoint_sets trees = { 0 };
	uint64_t sides = 0;
	uint32_t *walls;

	for (uint32_t slot = 0; slot < slots; slot++)
		sides += mz_popcount(job->sides[slot]);
	walls = mz_alloc(sides / 2 + 1, sizeof *walls, job->err);
	if (walls != NULL && mz_disjoint_sets_init(&trees, slots, job->err))
		open_walls(job, &trees, walls);
	mz_free(trees.parents);
	mz_free(walls);
	return job->err->status == MZ_OK;
}

/* The growing forest: backtrackers set out from scattered cells, and take a
 * step each in turn. Kruskal's algorithm then joins their trees, and any cell
 * that they missed. */

/* Returns how many walkers there are, which is 0 after a failure. A crossing
 * may have visited a cell that was drawn. */
static size_t
place_walkers(
    struct mz_graph_carving *job, struct tip *walkers, uint32_t *parents)
{
	uint64_t *chosen = mz_random_sample(
	    job->random, job->cells, mz_forest_size(job->cells), job->err);
	size_t count = 0;

	for (uint32_t slot = 0, rank = 0; chosen != NULL && rank < job->cells;
	     slot++) {
		if (job->graph->open[slot] == 0 || !mz_bit(chosen, rank++) ||
		    mz_is_slot_visited(job, slot))
			continue;
		mz_visit_slot(job, slot);
		parents[slot] = slot;
		walkers[count++] = (struct tip){ slot, MZ_NO_LAST_STEP };
	}
	mz_free(chosen);
	return count;
}

/* Returns false once the walker is back at its root, which is its own parent,
 * with nowhere to go. */
static bool
take_step(struct mz_graph_carving *job, struct tip *walker, uint32_t *parents)
{
	const uint32_t slot = walker->slot;

	if (mz_sides_to_unvisited(job, slot) == 0) {
		mz_record_at_slot(job, MZ_SHADED, slot, MZ_SHADE_FLOOR);
		*walker = (struct tip){ parents[slot], MZ_NO_LAST_STEP };
		return walker->slot != slot;
	}
	*walker = carve_from(job, slot, *walker);
	parents[walker->slot] = slot;
	mz_record_at_slot(job, MZ_SHADED, walker->slot, MZ_SHADE_FRONTIER);
	return true;
}

bool
mz_carve_graph_growing_forest(struct mz_graph_carving *job)
{
	struct tip *walkers =
	    mz_alloc(mz_forest_size(job->cells), sizeof *walkers, job->err);
	uint32_t *parents =
	    mz_alloc(mz_slot_count(job->graph), sizeof *parents, job->err);
	size_t count = walkers != NULL && parents != NULL ?
	    place_walkers(job, walkers, parents) :
	    0;

	while (count > 0) {
		size_t left = 0;

		for (size_t i = 0; i < count; i++)
			if (take_step(job, &walkers[i], parents))
				walkers[left++] = walkers[i];
		mz_trace_step(job->trace);
		count = left;
	}
	mz_free(walkers);
	mz_free(parents);
	return job->err->status == MZ_OK && mz_carve_graph_kruskal(job);
}

/* Random walks: the Aldous-Broder algorithm and Wilson's make every spanning
 * tree equally likely, except that crossings make this only approximate. */

bool
mz_carve_graph_aldous_broder(struct mz_graph_carving *job)
{
	uint32_t slot = visit_random_cell(job);

	for (unsigned side = MZ_NO_LAST_STEP; job->visited < job->cells;) {
		side = mz_choose_graph_step(job, slot, job->sides[slot], side);
		if (mz_sides_to_unvisited(job, slot) >> side & 1)
			slot = mz_carve_through(job, slot, side);
		else
			slot = mz_slot_across(job->graph, slot, side);
		mz_record_at_slot(job, MZ_WALKER_MOVED, slot, 0);
		mz_trace_step(job->trace);
	}
	return true;
}

/* Walks until it meets the tree. Each cell keeps the side by which it was last
 * left, which erases the loops. */
static void
walk_to_tree(const struct mz_graph_carving *job, uint32_t slot, uint8_t *exits)
{
	for (unsigned side = MZ_NO_LAST_STEP; !mz_is_slot_visited(job, slot);) {
		side = mz_choose_graph_step(job, slot, job->sides[slot], side);
		exits[slot] = (uint8_t)side;
		mz_record_at_slot(job, MZ_WALK_EXTENDED, slot, 0);
		mz_trace_step(job->trace);
		slot = mz_slot_across(job->graph, slot, side);
	}
}

/* Adds the loop-erased walk to the tree. It is joined backwards from the tree,
 * since a crossing may cause some of its cells to be visited early. */
static bool
join_walk(struct mz_graph_carving *job, uint32_t slot, const uint8_t *exits,
    struct mz_list *walk)
{
	for (; !mz_is_slot_visited(job, slot);
	     slot = mz_slot_across(job->graph, slot, exits[slot]))
		if (!mz_list_push(walk, slot, job->err))
			return false;
	while (walk->count > 0) {
		slot = (uint32_t)walk->items[--walk->count];
		mz_record_at_slot(job, MZ_SHADED, slot, MZ_SHADE_FLOOR);
		if (mz_is_slot_visited(job, slot))
			continue;
		mz_open_graph_wall(job, slot, exits[slot]);
		mz_visit_slot(job, slot);
	}
	return true;
}

bool
mz_carve_graph_wilson(struct mz_graph_carving *job)
{
	uint8_t *exits = mz_alloc(mz_slot_count(job->graph), 1, job->err);
	struct mz_list walk = { 0 };
	bool ok = exits != NULL;

	mz_record_at_slot(
	    job, MZ_SHADED, visit_random_cell(job), MZ_SHADE_FLOOR);
	for (uint32_t slot = 0; ok && job->visited < job->cells; slot++) {
		if (job->graph->open[slot] == 0)
			continue;
		walk_to_tree(job, slot, exits);
		ok = join_walk(job, slot, exits, &walk);
	}
	mz_free(exits);
	mz_free(walk.items);
	return ok;
}
