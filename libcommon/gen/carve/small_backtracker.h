/* gen/carve/small_backtracker.h: the backtracker, for a maze so small that
 * setting anything up would cost more than carving it. */
#ifndef MZ_GEN_CARVE_SMALL_BACKTRACKER_H
#define MZ_GEN_CARVE_SMALL_BACKTRACKER_H

#include "gen/carver.h"

/* The cells, with a spare column and two spare rows, number at most this many.
 */
#define MZ_SMALL_AREA 4096U

static inline bool
mz_is_small_carving(const struct mz_carving *job)
{
	return (uint64_t)(job->width + 1) * (job->height + 2) <= MZ_SMALL_AREA;
}

void mz_backtrack_small(const struct mz_carving *job);

#endif
