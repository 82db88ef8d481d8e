/* stats/effort.h: how much work a maze is, by a model of someone who solves it.
 */
#ifndef MZ_STATS_EFFORT_H
#define MZ_STATS_EFFORT_H

#include "maze/ends.h"

/* Whether a square maze is counted in the cells at its odd positions. If not,
 * each of its positions is a cell. */
bool mz_counts_in_cells(const struct mz_maze *maze);

/* A walker goes depth first, and tries first the side that is nearest the goal
 * as the crow flies. The effort is the cells that it enters, averaged over the
 * ways there and back. `goal` must be within reach. Doors are taken as open. */
bool mz_effort(const struct mz_maze *maze, uint64_t goal, double *effort,
    struct mz_error *err);

/* Level 1 is an effort of up to 8, and each level after it is twice as much. */
unsigned mz_level_of(double effort);

#endif
