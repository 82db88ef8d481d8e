#include "import/image/detection.h"

void
mz_keep_better(struct mz_detection *best, struct mz_detection *other)
{
	struct mz_near_miss nearest = best->near_miss;

	if (other->near_miss.doubts > 0 &&
	    (nearest.doubts == 0 || other->near_miss.doubts < nearest.doubts))
		nearest = other->near_miss;
	if (other->confidence > best->confidence) {
		mz_maze_free(&best->maze);
		*best = *other;
	} else {
		mz_maze_free(&other->maze);
	}
	best->near_miss = nearest;
	*other = (struct mz_detection){ 0 };
}
