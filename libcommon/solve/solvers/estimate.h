/* solve/solvers/estimate.h: how many steps a node must at least be from a goal.
 * A step changes the estimate by one at most, as A* needs. */
#ifndef MZ_SOLVE_SOLVERS_ESTIMATE_H
#define MZ_SOLVE_SOLVERS_ESTIMATE_H

#include "maze/bearings.h"

/* More goals than this share boxes, so that an estimate takes a bounded time.
 */
#define MZ_MOST_GOAL_BOXES 8U

struct mz_estimate {
	const struct mz_maze *maze;
	struct mz_goal_box {
		struct mz_location least, most;
	} boxes[MZ_MOST_GOAL_BOXES];
	size_t box_count;

	/* These are for a maze with a graph. */
	struct mz_point period; /* of each axis that wraps, and otherwise 0 */
	double longest_step;
};

void mz_estimate_init(struct mz_estimate *estimate, const struct mz_maze *maze);
double mz_estimate_steps(const struct mz_estimate *estimate, uint64_t node);

#endif
