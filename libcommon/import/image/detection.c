#include "import/image/detection.h"

void
mz_keep_better(struct mz_detection *best, struct mz_detection *other)
{
	const bool is_nearer = other->doubts > 0 &&
	    (best->doubts == 0 || other->doubts < best->doubts);
	const struct mz_detection nearest = is_nearer ? *other : *best;

	if (other->confidence > best->confidence) {
		mz_maze_free(&best->maze);
		*best = *other;
	} else {
		mz_maze_free(&other->maze);
	}
	best->doubted_size = nearest.doubted_size;
	best->doubts = nearest.doubts;
	best->first_doubt = nearest.first_doubt;
	*other = (struct mz_detection){ 0 };
}
