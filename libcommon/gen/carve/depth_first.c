/* The plain depth-first backtracker, with any number of walkers, and the
 * growing forest that is built on it. */
#include "gen/carve/kruskal.h"

/* A walker's turn is one step, and one more for each WALKERS_PER_EXTRA_STEP
 * walkers, since so many no longer stay in the processor's cache. */
#define WALKERS_PER_EXTRA_STEP 256U
#define MAX_STEPS_PER_TURN 32U

struct walker {
	uint64_t at;
	uint32_t depth;
	uint8_t last; /* the direction of its last step forwards */
};

struct walk {
	const struct mz_carving *job;
	struct mz_grid_bits cells;

	/* For each cell, two bits hold the direction of the step that entered
	 * it. They are at half of its index in the grid. */
	uint64_t *arrivals;
	uint64_t joined;
};

/* Returns false once the walker is back at its root with nowhere to go. */
static bool
take_step(struct walk *walk, struct walker *walker)
{
	const struct mz_carving *job = walk->job;
	const struct mz_grid_bits *cells = &walk->cells;
	const uint64_t at = walker->at;
	const unsigned dirs = mz_dirs_to_cells(cells, at);
	unsigned dir;

	if (dirs != 0) {
		dir = mz_choose_step(job, dirs, walker->last);
		*walker = (struct walker){ at + 2 * cells->step[dir],
			walker->depth + 1, (uint8_t)dir };
		mz_bit_set(cells->words, at + cells->step[dir]);
		mz_bit_clear(cells->words, walker->at);
		mz_pair_set(walk->arrivals, walker->at / 2, dir);
		mz_carving_tick(job, walk->joined++);
		mz_record_advance(job, at, dir, MZ_SHADE_FRONTIER);
		return true;
	}
	mz_record_shade(job, at, MZ_SHADE_FLOOR);
	if (walker->depth == 0)
		return false;
	dir = mz_opposite(mz_pair(walk->arrivals, at / 2));
	*walker = (struct walker){ at + 2 * cells->step[dir], walker->depth - 1,
		MZ_NO_LAST_STEP };
	mz_record_shade(job, at + cells->step[dir], MZ_SHADE_FLOOR);
	mz_record(job, MZ_WALKER_MOVED, walker->at, 0);
	return true;
}

/* Each round drops the walkers that have finished. */
static void
take_turns(struct walk *walk, struct walker *walkers, size_t count)
{
	const size_t steps =
	    MZ_MIN(1 + count / WALKERS_PER_EXTRA_STEP, MAX_STEPS_PER_TURN);

	while (count > 0) {
		size_t left = 0;

		for (size_t i = 0; i < count; i++) {
			size_t taken = 0;

			while (taken < steps && take_step(walk, &walkers[i]))
				taken++;
			if (taken == steps)
				walkers[left++] = walkers[i];
		}
		mz_trace_step(walk->job->trace);
		count = left;
	}
}

bool
mz_walk_depth_first(
    const struct mz_carving *job, const uint64_t *roots, size_t count)
{
	struct walk walk = { job, mz_grid_bits_of(job->grid),
		mz_alloc(job->grid->cap, sizeof *walk.arrivals, job->err),
		count };
	struct walker *walkers = mz_alloc(count, sizeof *walkers, job->err);
	const bool ok = walk.arrivals != NULL && walkers != NULL;

	for (size_t i = 0; ok && i < count; i++) {
		walkers[i] = (struct walker){ roots[i], 0, MZ_NO_LAST_STEP };
		mz_bit_clear(walk.cells.words, roots[i]);
		mz_record_shade(job, roots[i], MZ_SHADE_FRONTIER);
	}
	if (ok)
		take_turns(&walk, walkers, count);
	mz_free(walkers);
	mz_free(walk.arrivals);
	return ok;
}

/* The growing forest: backtrackers set out from scattered cells, and take
 * turns until no cell is left. Their trees are then joined as
 * Kruskal's algorithm would join them. */

static bool
choose_roots(const struct mz_carving *job, struct mz_list *roots)
{
	uint64_t *chosen = mz_random_sample(
	    job->random, job->cells, mz_forest_size(job->cells), job->err);
	struct mz_pos pos = { 0, 0 };
	bool ok = chosen != NULL;

	for (uint32_t rank = 0; ok && mz_grid_seek(job->grid, &pos); pos.x++)
		if (mz_bit(chosen, rank++))
			ok = mz_list_push(
			    roots, mz_grid_index(job->grid, pos), job->err);
	mz_free(chosen);
	return ok;
}

bool
mz_carve_growing_forest(const struct mz_carving *job)
{
	struct mz_list roots = { 0 };
	struct mz_grid cells = { 0 };
	const bool ok = mz_grid_copy(&cells, job->grid, job->err) &&
	    choose_roots(job, &roots) &&
	    mz_walk_depth_first(job, roots.items, roots.count);

	if (ok)
		mz_grid_add(job->grid, &cells);
	mz_grid_free(&cells);
	mz_free(roots.items);
	return ok && mz_join_trees(job);
}
