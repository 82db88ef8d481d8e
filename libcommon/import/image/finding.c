#include "import/image/finding.h"

void
mz_keep_better(struct mz_finding *best, struct mz_finding *other)
{
	const bool is_nearer = other->doubts > 0 &&
	    (best->doubts == 0 || other->doubts < best->doubts);
	const struct mz_finding nearest = is_nearer ? *other : *best;

	if (other->standing > best->standing) {
		mz_maze_free(&best->maze);
		*best = *other;
	} else {
		mz_maze_free(&other->maze);
	}
	best->doubted_size = nearest.doubted_size;
	best->doubts = nearest.doubts;
	best->first_doubt = nearest.first_doubt;
	*other = (struct mz_finding){ 0 };
}
