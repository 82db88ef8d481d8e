/* The carvers of graphs, in four families: growing trees, true Prim, Kruskal
 * with the growing forest, and random walks. They make different draws from
 * their namesakes in gen/carve/, so the two cannot share their loops. */
#include "gen/graph/carving.h"

#include <string.h>

#include "base/union_find.h"
#include "gen/carver.h"

/* Growing trees: the backtracker, growing-tree, prim and hunt-and-kill differ
 * only in which visited cell they carve from next. */

/* The last step that was carved: the cell that it led to, and by which side. */
struct tip {
	uint32_t slot;
	unsigned side;
};

static struct tip
visit_first_cell(struct mz_graph_carving *job)
{
	const struct tip tip = { mz_choose_cell(job), MZ_NO_LAST_STEP };

	mz_visit_slot(job, tip.slot);
	return tip;
}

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
	struct tip tip = visit_first_cell(job);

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
	struct tip tip = visit_first_cell(job);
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

struct frontier {
	struct mz_list slots;
	uint8_t *was_listed; /* for each slot */
};

/* Empties job->list, adding the neighbours of its cells to the frontier. */
static bool
extend_frontier(struct mz_graph_carving *job, struct frontier *frontier)
{
	while (job->listed > 0) {
		const uint32_t slot = job->list[--job->listed];

		for (unsigned sides = mz_sides_to_unvisited(job, slot);
		     sides != 0; sides &= sides - 1) {
			const uint32_t next = mz_slot_across(
			    job->graph, slot, mz_lowest_bit(sides));

			if (frontier->was_listed[next])
				continue;
			frontier->was_listed[next] = true;
			mz_record_at_slot(
			    job, MZ_SHADED, next, MZ_SHADE_FRONTIER);
			if (!mz_list_push(&frontier->slots, next, job->err))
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
	struct frontier frontier = {
		.was_listed = mz_alloc(mz_slot_count(job->graph), 1, job->err)
	};
	bool ok = frontier.was_listed != NULL;

	mz_visit_slot(job, mz_choose_cell(job));
	while (ok && job->visited < job->cells) {
		ok = extend_frontier(job, &frontier);
		if (ok)
			join_random_cell(job, &frontier.slots);
	}
	mz_free(frontier.slots.items);
	mz_free(frontier.was_listed);
	return ok;
}

/* Kruskal's algorithm: go through the walls in a random order, and open each
 * one that lies between two trees. */

struct kruskal {
	struct mz_graph_carving *job;
	struct mz_disjoint_sets trees; /* of slots */

	/* A wall is listed as the lower of its two slots, so a slot appears
	 * once for each such wall. The side is drawn when its turn comes. */
	uint32_t *walls;
	uint32_t wall_count;
};

/* This reuses `unvisited[slot]` as the mask of closed sides that lead to a
 * higher slot. */
static void
list_walls(struct kruskal *kruskal)
{
	struct mz_graph_carving *job = kruskal->job;

	for (uint32_t slot = 0; slot < mz_slot_count(job->graph); slot++) {
		for (unsigned sides = job->sides[slot]; sides != 0;
		     sides &= sides - 1) {
			const unsigned side = mz_lowest_bit(sides);
			const uint32_t next =
			    mz_slot_across(job->graph, slot, side);
			const bool is_open = job->graph->open[slot] >> side & 1;

			if (is_open)
				mz_merge_sets(&kruskal->trees, slot, next);
			if (is_open || next < slot)
				job->unvisited[slot] &=
				    (uint16_t) ~(1U << side);
			else
				kruskal->walls[kruskal->wall_count++] = slot;
		}
	}
}

static void
open_walls(struct kruskal *kruskal)
{
	struct mz_graph_carving *job = kruskal->job;

	mz_random_shuffle(job->random, kruskal->walls, kruskal->wall_count);
	for (uint32_t i = 0; i < kruskal->wall_count; i++) {
		const uint32_t slot = kruskal->walls[i];
		const unsigned side =
		    mz_choose_side(job->random, job->unvisited[slot]);

		job->unvisited[slot] &= (uint16_t) ~(1U << side);
		if (mz_merge_sets(&kruskal->trees, slot,
			mz_slot_across(job->graph, slot, side)))
			mz_open_graph_wall(job, slot, side);
		mz_tick(job->progress, "carving", i, kruskal->wall_count);
	}
}

bool
mz_carve_graph_kruskal(struct mz_graph_carving *job)
{
	const uint32_t slots = (uint32_t)mz_slot_count(job->graph);
	struct kruskal kruskal = { .job = job };
	uint64_t sides = 0;

	if (!mz_disjoint_sets_init(&kruskal.trees, slots, job->err))
		return false;
	for (uint32_t slot = 0; slot < slots; slot++)
		sides += mz_popcount(job->sides[slot]);
	kruskal.walls =
	    mz_alloc(sides / 2 + 1, sizeof *kruskal.walls, job->err);
	if (kruskal.walls != NULL) {
		list_walls(&kruskal);
		open_walls(&kruskal);
	}
	mz_free(kruskal.trees.parents);
	mz_free(kruskal.walls);
	return kruskal.walls != NULL;
}

/* The growing forest: backtrackers set out from scattered cells, and take a
 * step each in turn. Kruskal's algorithm then joins their trees, and any cell
 * that they missed. */

struct walker {
	uint32_t slot;
	uint8_t last; /* the side by which it last stepped forwards */
};

struct forest {
	struct mz_graph_carving *job;
	struct walker *walkers;
	size_t count;
	uint32_t *parents; /* for each visited slot; a root is its own */
};

static bool
place_walkers(struct forest *forest, uint32_t trees)
{
	struct mz_graph_carving *job = forest->job;
	uint64_t *chosen =
	    mz_random_sample(job->random, job->cells, trees, job->err);

	if (chosen == NULL)
		return false;
	for (uint32_t slot = 0, rank = 0; rank < job->cells; slot++) {
		if (job->graph->open[slot] == 0 || !mz_bit(chosen, rank++) ||
		    mz_is_slot_visited(job, slot))
			continue;
		mz_visit_slot(job, slot);
		forest->parents[slot] = slot;
		forest->walkers[forest->count++] =
		    (struct walker){ slot, MZ_NO_LAST_STEP };
	}
	mz_free(chosen);
	return true;
}

/* Returns false once the walker is back at its root with nowhere to go. */
static bool
take_step(struct forest *forest, struct walker *walker)
{
	struct mz_graph_carving *job = forest->job;
	const uint32_t slot = walker->slot;
	const unsigned sides = mz_sides_to_unvisited(job, slot);

	if (sides == 0) {
		mz_record_at_slot(job, MZ_SHADED, slot, MZ_SHADE_FLOOR);
		*walker =
		    (struct walker){ forest->parents[slot], MZ_NO_LAST_STEP };
		return walker->slot != slot;
	}
	walker->last =
	    (uint8_t)mz_choose_graph_step(job, slot, sides, walker->last);
	walker->slot = mz_carve_through(job, slot, walker->last);
	forest->parents[walker->slot] = slot;
	mz_record_at_slot(job, MZ_SHADED, walker->slot, MZ_SHADE_FRONTIER);
	return true;
}

bool
mz_carve_graph_growing_forest(struct mz_graph_carving *job)
{
	const size_t slots = mz_slot_count(job->graph);
	const uint32_t trees = mz_forest_size(job->cells);
	struct forest forest = { .job = job,
		.walkers = mz_alloc(trees, sizeof *forest.walkers, job->err),
		.parents = mz_alloc(slots, sizeof *forest.parents, job->err) };
	const bool ok = forest.walkers != NULL && forest.parents != NULL &&
	    place_walkers(&forest, trees);

	while (ok && forest.count > 0) {
		size_t left = 0;

		for (size_t i = 0; i < forest.count; i++)
			if (take_step(&forest, &forest.walkers[i]))
				forest.walkers[left++] = forest.walkers[i];
		mz_trace_step(job->trace);
		forest.count = left;
	}
	mz_free(forest.walkers);
	mz_free(forest.parents);
	memcpy(job->unvisited, job->sides, slots * sizeof *job->sides);
	return ok && mz_carve_graph_kruskal(job);
}

/* Random walks: the Aldous-Broder algorithm and Wilson's make every spanning
 * tree equally likely, except that crossings make this only approximate. */

bool
mz_carve_graph_aldous_broder(struct mz_graph_carving *job)
{
	uint32_t slot = mz_choose_cell(job);

	mz_visit_slot(job, slot);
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

	mz_visit_slot(job, mz_choose_cell(job));
	mz_record_at_slot(job, MZ_SHADED, job->list[0], MZ_SHADE_FLOOR);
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
