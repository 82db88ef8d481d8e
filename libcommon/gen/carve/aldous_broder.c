/* The Aldous-Broder algorithm: walk at random, and join each cell by the step
 * that first enters it. Every maze is equally likely. It is the slowest carver,
 * since the walk must stumble on the very last cell. */
#include "gen/random_bits.h"
#include "gen/random_walk.h"

bool
mz_carve_aldous_broder(const struct mz_carving *job)
{
	struct mz_random_bits bits = { .random = job->random };
	struct mz_random_walk walk;
	uint8_t *cell;

	if (!mz_random_walk_begin(&walk, job))
		return false;
	cell = walk.root;
	for (uint32_t joined = 1, steps = 1; joined < job->cells; steps++) {
		const unsigned dir = mz_take_bits(&bits, 2);

		if (cell[walk.step[dir]] != 0)
			cell += walk.step[dir];
		if (*cell == MZ_NOT_IN_TREE) {
			*cell = (uint8_t)(MZ_IN_TREE | mz_opposite(dir));
			joined++;
		}
		if (steps % MZ_STEPS_PER_REPORT == 0)
			mz_report(job->progress, "carving", joined, job->cells);
	}
	mz_random_walk_finish(&walk, job);
	return true;
}
