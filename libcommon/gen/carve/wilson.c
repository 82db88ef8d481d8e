/* Wilson's algorithm: from each cell outside the tree, walk at random until the
 * tree is met, and add the walk without its loops. Every maze is equally
 * likely. Keeping only the last way out of each cell erases the loops. */
#include "gen/carve/random_bits.h"
#include "gen/carve/random_walk.h"
#include "gen/watch.h"

struct wilson {
	const struct mz_carving *job;
	struct mz_random_walk walk;
	struct mz_random_bits bits;
	uint64_t joined;
	uint32_t steps;
};

/* Returns the cell that a step leads to, which is the same one at an edge. */
static inline uint8_t *
leave(const struct mz_random_walk *walk, uint8_t *cell, unsigned dir)
{
	*cell = (uint8_t)(MZ_NOT_IN_TREE | dir);
	return cell[walk->step[dir]] != 0 ? cell + walk->step[dir] : cell;
}

/* It works on copies, which no store to a cell can change, to keep them in
 * registers. */
static void
wander_quickly(struct wilson *wilson, uint8_t *cell)
{
	struct mz_random_bits bits = wilson->bits;
	uint32_t steps = wilson->steps;

	while (*cell & MZ_NOT_IN_TREE) {
		cell = leave(&wilson->walk, cell, mz_take_bits(&bits, 2));
		if (++steps % MZ_STEPS_PER_REPORT == 0)
			mz_report(wilson->job->progress, "carving",
			    wilson->joined, wilson->job->cells);
	}
	wilson->bits = bits;
	wilson->steps = steps;
}

static void
watch_place(const struct mz_carving *job, struct mz_pos pos)
{
	mz_trace_add(job->trace, MZ_WANDERED, mz_node_at(pos), 0);
}

/* This is the walk of a job that leans or is watched. */
static void
wander_plainly(struct wilson *wilson, uint8_t *cell)
{
	const struct mz_carving *job = wilson->job;

	for (unsigned dir = MZ_NO_LAST_STEP; *cell & MZ_NOT_IN_TREE;) {
		const struct mz_pos from =
		    mz_random_walk_pos(&wilson->walk, cell);
		const uint8_t *before = cell;

		dir = job->bias != NULL ?
		    mz_random_walk_lean(&wilson->walk, job, cell, dir) :
		    mz_take_bits(&wilson->bits, 2);
		cell = leave(&wilson->walk, cell, dir);
		if (++wilson->steps % MZ_STEPS_PER_REPORT == 0)
			mz_report(job->progress, "carving", wilson->joined,
			    job->cells);
		if (job->trace == NULL || cell == before)
			continue;
		watch_place(job, from);
		watch_place(job, mz_step(from, dir));
		watch_place(job, mz_random_walk_pos(&wilson->walk, cell));
		mz_trace_step(job->trace);
	}
}

static void
watch_joining(const struct wilson *wilson, const uint8_t *cell)
{
	for (; *cell & MZ_NOT_IN_TREE;
	     cell += wilson->walk.step[*cell & MZ_DIR_MASK])
		mz_watch_opening(wilson->job,
		    mz_step(mz_random_walk_pos(&wilson->walk, cell),
			*cell & MZ_DIR_MASK));
}

bool
mz_carve_wilson(const struct mz_carving *job)
{
	const bool is_plain = job->trace != NULL || job->bias != NULL;
	struct wilson wilson = {
		.job = job, .bits.random = job->random, .joined = 1
	};
	struct mz_random_walk *walk = &wilson.walk;

	if (!mz_random_walk_begin(walk, job))
		return false;
	for (uint8_t *first = walk->bytes; first < walk->bytes + walk->size;
	     first++) {
		if (!(*first & MZ_NOT_IN_TREE))
			continue;
		if (is_plain)
			wander_plainly(&wilson, first);
		else
			wander_quickly(&wilson, first);
		if (job->trace != NULL)
			watch_joining(&wilson, first);
		for (uint8_t *cell = first; *cell & MZ_NOT_IN_TREE;
		     wilson.joined++) {
			*cell ^= MZ_NOT_IN_TREE | MZ_IN_TREE;
			cell += walk->step[*cell & MZ_DIR_MASK];
		}
	}
	mz_random_walk_finish(walk, job);
	return true;
}
