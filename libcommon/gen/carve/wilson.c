/* Wilson's algorithm: from each cell outside the tree, walk at random until the
 * tree is met, and add the walk without its loops. Every maze is equally
 * likely. Keeping only the last way out of each cell erases the loops. */
#include "gen/random_bits.h"
#include "gen/random_walk.h"

bool
mz_carve_wilson(const struct mz_carving *job)
{
	struct mz_random_bits bits = { .random = job->random };
	struct mz_random_walk walk;
	uint64_t joined = 1;
	uint32_t steps = 0;

	if (!mz_random_walk_begin(&walk, job))
		return false;
	for (uint8_t *first = walk.bytes; first < walk.bytes + walk.size;
	     first++) {
		for (uint8_t *cell = first; *cell & MZ_NOT_IN_TREE;) {
			const unsigned dir = mz_take_bits(&bits, 2);

			*cell = (uint8_t)(MZ_NOT_IN_TREE | dir);
			if (cell[walk.step[dir]] != 0)
				cell += walk.step[dir];
			if (++steps % MZ_STEPS_PER_REPORT == 0)
				mz_report(job->progress, "carving", joined,
				    job->cells);
		}
		for (uint8_t *cell = first; *cell & MZ_NOT_IN_TREE; joined++) {
			*cell ^= MZ_NOT_IN_TREE | MZ_IN_TREE;
			cell += walk.step[*cell & MZ_DIR_MASK];
		}
	}
	mz_random_walk_finish(&walk, job);
	return true;
}
