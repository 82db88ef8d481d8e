/* maze/ranks.h: finds the set positions of a grid by their rank in reading
 * order, each in logarithmic time. */
#ifndef MZ_MAZE_RANKS_H
#define MZ_MAZE_RANKS_H

#include "base/bit_grid.h"

struct mz_ranks {
	const struct mz_grid *grid;
	uint64_t count;	  /* of all the set positions */
	uint64_t *before; /* how many come before each block of words */
	size_t blocks;
};

/* The grid must not change while the ranks are in use. Free them whether or not
 * this succeeds. */
bool mz_ranks_init(
    struct mz_ranks *ranks, const struct mz_grid *grid, struct mz_error *err);

/* Returns the set position with `rank` others before it. There must be one. */
struct mz_pos mz_ranks_find(const struct mz_ranks *ranks, uint64_t rank);
void mz_ranks_free(struct mz_ranks *ranks);

#endif
