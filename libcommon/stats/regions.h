/* stats/regions.h: how the floor of a maze hangs together. */
#ifndef MZ_STATS_REGIONS_H
#define MZ_STATS_REGIONS_H

#include "maze/ends.h"

struct mz_regions {
	/* So many passages could be shut without cutting anything off. An open
	 * room has a loop at each place where four of its cells meet. */
	uint64_t loops;
	uint64_t unreachable; /* cells; it is 0 if the maze has no start */
};

bool mz_survey_regions(const struct mz_maze *maze, struct mz_regions *regions,
    struct mz_error *err);

#endif
