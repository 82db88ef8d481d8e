/* The Aldous-Broder algorithm: walk at random, and join each cell by the step
 * that first enters it. Every maze is equally likely. It is the slowest carver,
 * since the walk must stumble on the very last cell. */
#include "gen/random_bits.h"
#include "gen/random_walk.h"

bool
mz_carve_aldous_broder(const struct mz_carving *job)
{
	struct mz_coins coins = { .random = job->random };
	struct mz_ramble ramble;
	uint8_t *cell;

	if (!mz_ramble_begin(&ramble, job))
		return false;
	cell = ramble.root;
	for (uint32_t joined = 1, steps = 1; joined < job->cells; steps++) {
		const unsigned dir = mz_toss(&coins, 2);

		if (cell[ramble.step[dir]] != 0)
			cell += ramble.step[dir];
		if (*cell == MZ_LOOSE) {
			*cell = (uint8_t)(MZ_JOINED | mz_opposite(dir));
			joined++;
		}
		if (steps % MZ_STEPS_A_REPORT == 0)
			mz_report(job->progress, "carving", joined, job->cells);
	}
	mz_ramble_finish(&ramble, job);
	return true;
}
