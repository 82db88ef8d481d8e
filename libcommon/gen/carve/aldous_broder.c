/* The Aldous-Broder algorithm: walk at random, and join each cell by the step
 * that first enters it. Every maze is equally likely. It is the slowest carver,
 * since the walk must stumble on the very last cell. */
#include "gen/carve/random_bits.h"
#include "gen/carve/random_walk.h"
#include "gen/watch.h"

/* Takes a step unless it leads outside, and returns whether that joined a cell.
 */
static inline bool
take_step(const struct mz_random_walk *walk, uint8_t **cell, unsigned dir)
{
	if ((*cell)[walk->step[dir]] != 0)
		*cell += walk->step[dir];
	if (**cell != MZ_NOT_IN_TREE)
		return false;
	**cell = (uint8_t)(MZ_IN_TREE | mz_opposite(dir));
	return true;
}

static void
walk_quickly(const struct mz_carving *job, const struct mz_random_walk *walk)
{
	struct mz_random_bits bits = { .random = job->random };
	uint8_t *cell = walk->root;

	for (uint32_t joined = 1, steps = 1; joined < job->cells; steps++) {
		if (take_step(walk, &cell, mz_take_bits(&bits, 2)))
			joined++;
		if (steps % MZ_STEPS_PER_REPORT == 0)
			mz_report(job->progress, "carving", joined, job->cells);
	}
}

/* This is the walk of a job that leans or is watched. */
static void
walk_plainly(const struct mz_carving *job, const struct mz_random_walk *walk)
{
	struct mz_random_bits bits = { .random = job->random };
	unsigned dir = MZ_NO_LAST_STEP;
	uint8_t *cell = walk->root;

	for (uint32_t joined = 1; joined < job->cells;) {
		dir = job->bias != NULL ?
		    mz_random_walk_lean(walk, job, cell, dir) :
		    mz_take_bits(&bits, 2);
		if (take_step(walk, &cell, dir)) {
			mz_carving_tick(job, ++joined);
			if (job->trace != NULL)
				mz_watch_walk(job,
				    mz_grid_index(job->grid,
					mz_random_walk_pos(
					    walk, cell - walk->step[dir])),
				    dir, MZ_SHADE_FLOOR);
		}
		if (job->trace != NULL)
			mz_trace_step_to(job->trace,
			    mz_node_at(mz_random_walk_pos(walk, cell)));
	}
}

bool
mz_carve_aldous_broder(const struct mz_carving *job)
{
	struct mz_random_walk walk;

	if (!mz_random_walk_begin(&walk, job))
		return false;
	if (job->trace != NULL || job->bias != NULL)
		walk_plainly(job, &walk);
	else
		walk_quickly(job, &walk);
	mz_random_walk_finish(&walk, job);
	return true;
}
