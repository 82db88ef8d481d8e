/* solve/scenario/octile.h: A* under the Moving AI benchmark's rule. A diagonal
 * step costs the square root of 2, and needs both positions beside it open. */
#ifndef MZ_SOLVE_SCENARIO_OCTILE_H
#define MZ_SOLVE_SCENARIO_OCTILE_H

#include "base/bit_grid.h"

#define MZ_ROOT_2 1.4142135623730951

struct mz_octile_entry;

/* Set the grid and zero the rest. Its memory serves one search after another:
 * a cost counts only if its stamp is that of the current search. */
struct mz_octile {
	const struct mz_grid *grid;
	double *cost;
	uint32_t *stamp, search;
	struct mz_octile_entry *heap;
	size_t count, cap;
	uint64_t work; /* entries taken from the heap, in all searches */
};

/* Both positions must be open. The length is negative if there is no way. */
bool mz_octile_length(struct mz_octile *octile, struct mz_pos from,
    struct mz_pos to, double *length, struct mz_error *err);
void mz_octile_free(struct mz_octile *octile);

#endif
