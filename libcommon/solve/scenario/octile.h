/* solve/scenario/octile.h: path lengths under the Moving AI benchmark's rule,
 * and a plain A* that finds them. A diagonal step costs the square root of 2,
 * and needs both positions beside it open. */
#ifndef MZ_SOLVE_SCENARIO_OCTILE_H
#define MZ_SOLVE_SCENARIO_OCTILE_H

#include "base/bit_grid.h"

/* A cost is a length in fixed point, with 32 bits of fraction. Sums of costs
 * have no rounding error, so equal paths tie exactly, and the number of steps
 * of each kind can be recovered from a cost. */
#define MZ_STRAIGHT_COST (UINT64_C(1) << 32)
#define MZ_DIAGONAL_COST UINT64_C(6074001001)
#define MZ_NO_COST UINT64_MAX

static inline uint32_t
mz_abs_diff(uint32_t a, uint32_t b)
{
	return MZ_MAX(a, b) - MZ_MIN(a, b);
}

/* The octile distance: the cost of the shortest path if there were no walls. */
static inline uint64_t
mz_octile_cost(struct mz_pos a, struct mz_pos b)
{
	const uint32_t dx = mz_abs_diff(a.x, b.x), dy = mz_abs_diff(a.y, b.y);

	return MZ_MAX(dx, dy) * MZ_STRAIGHT_COST +
	    MZ_MIN(dx, dy) * (MZ_DIAGONAL_COST - MZ_STRAIGHT_COST);
}

/* Converts a cost to a length. mz_octile_length() adds up its steps as doubles,
 * and so has rounding errors. This returns false if they could make the two
 * differ in the eighth decimal. */
bool mz_length_of_cost(uint64_t cost, double *length);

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
