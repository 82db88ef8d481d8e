/* Wilson's algorithm: from each loose cell, walk at random until the tree is
 * met, and add the walk without its loops. Every maze is equally likely.
 * Keeping only the last way out of each cell is what erases the loops. */
#include "gen/random_bits.h"
#include "gen/random_walk.h"

bool
mz_carve_wilson(const struct mz_carving *job)
{
	struct mz_random_bits coins = { .random = job->random };
	struct mz_random_walk walk;
	uint64_t joined = 1;
	uint32_t steps = 0;

	if (!mz_random_walk_begin(&walk, job))
		return false;
	for (uint8_t *first = walk.bytes; first < walk.bytes + walk.size;
	     first++) {
		for (uint8_t *cell = first; *cell & MZ_LOOSE;) {
			const unsigned dir = mz_take_bits(&coins, 2);

			*cell = (uint8_t)(MZ_LOOSE | dir);
			if (cell[walk.step[dir]] != 0)
				cell += walk.step[dir];
			if (++steps % MZ_STEPS_A_REPORT == 0)
				mz_report(job->progress, "carving", joined,
				    job->cells);
		}
		for (uint8_t *cell = first; *cell & MZ_LOOSE; joined++) {
			*cell ^= MZ_LOOSE | MZ_JOINED;
			cell += walk.step[*cell & 3];
		}
	}
	mz_random_walk_finish(&walk, job);
	return true;
}
