/* Wilson's algorithm: from each loose cell, walk at random until the tree is
 * met, and add the walk without its loops. Every maze is equally likely.
 * Keeping only the last way out of each cell is what erases the loops. */
#include "gen/random_bits.h"
#include "gen/random_walk.h"

bool
mz_carve_wilson(const struct mz_carving *job)
{
	struct mz_coins coins = { .random = job->random };
	struct mz_ramble ramble;
	uint64_t joined = 1;
	uint32_t steps = 0;

	if (!mz_ramble_begin(&ramble, job))
		return false;
	for (uint8_t *first = ramble.bytes; first < ramble.bytes + ramble.size;
	     first++) {
		for (uint8_t *cell = first; *cell & MZ_LOOSE;) {
			const unsigned dir = mz_toss(&coins, 2);

			*cell = (uint8_t)(MZ_LOOSE | dir);
			if (cell[ramble.step[dir]] != 0)
				cell += ramble.step[dir];
			if (++steps % MZ_STEPS_A_REPORT == 0)
				mz_report(job->progress, "carving", joined,
				    job->cells);
		}
		for (uint8_t *cell = first; *cell & MZ_LOOSE; joined++) {
			*cell ^= MZ_LOOSE | MZ_JOINED;
			cell += ramble.step[*cell & 3];
		}
	}
	mz_ramble_finish(&ramble, job);
	return true;
}
