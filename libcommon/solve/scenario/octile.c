#include "solve/scenario/pathfinder.h"

#include <float.h>

#include "base/number.h"

/* This times MZ_DIAGONAL_COST is 1, modulo 2^32. */
#define DIAGONAL_INVERSE UINT64_C(607259097)

/* With more diagonals than this, two costs could be in the wrong order. */
#define MAX_DIAGONALS 20000U

/* Lengths are printed to eight decimals. */
#define DECIMAL_SCALE 1e8

/* This bounds the rounding error of a sum of doubles. While the sum is between
 * two powers of two, each diagonal that is added is rounded by the same amount,
 * which lies between `under` and `over`. `slack` covers the few further
 * roundings that come with passing each power. */
bool
mz_length_of_cost(uint64_t cost, double *length)
{
	const uint32_t diagonals = (uint32_t)(cost * DIAGONAL_INVERSE);
	const uint64_t straights =
	    (cost - diagonals * MZ_DIAGONAL_COST) / MZ_STRAIGHT_COST;
	double under = 0, over = 0, slack;

	*length = (double)straights + diagonals * MZ_ROOT_2;
	if (diagonals == 0 || diagonals > MAX_DIAGONALS)
		return diagonals == 0;
	for (uint64_t power = 4; (double)power < *length; power *= 2) {
		const double error =
		    ((double)power + MZ_ROOT_2 - (double)power) - MZ_ROOT_2;

		under = MZ_MIN(under, error);
		over = MZ_MAX(over, error);
	}
	slack = 6 * DBL_EPSILON * *length;
	return mz_round(
		   (*length + diagonals * under - slack) * DECIMAL_SCALE) ==
	    mz_round((*length + diagonals * over + slack) * DECIMAL_SCALE);
}

/* This is more than any rounding error, and less than two lengths can
 * differ. */
#define EPSILON 1e-7

struct mz_octile_entry {
	double total, cost; /* with and without the estimate of the rest */
	struct mz_pos pos;
};

/* Ties go to the entry with the greater cost so far, which crosses open ground
 * in a straight line instead of expanding all of it.
 *
 * This order is why base/heap.h is not used. It depends on the last bits of two
 * doubles, which no 64-bit key can hold. Any other order may choose another
 * path of the same length, whose sum can round to a different eighth
 * decimal. */
static bool
goes_first(const struct mz_octile_entry *a, const struct mz_octile_entry *b)
{
	return a->total < b->total - EPSILON ||
	    (a->total < b->total + EPSILON && a->cost > b->cost);
}

static struct mz_octile_entry
pop(struct mz_octile *octile)
{
	struct mz_octile_entry *heap = octile->heap;
	const struct mz_octile_entry first = heap[0];
	const struct mz_octile_entry last = heap[--octile->count];
	size_t at = 0;

	octile->work++;
	for (size_t child; (child = 2 * at + 1) < octile->count; at = child) {
		child += child + 1 < octile->count &&
		    goes_first(&heap[child + 1], &heap[child]);
		if (!goes_first(&heap[child], &last))
			break;
		heap[at] = heap[child];
	}
	heap[at] = last;
	return first;
}

static double
estimate(struct mz_pos a, struct mz_pos b)
{
	const uint32_t dx = mz_abs_diff(a.x, b.x), dy = mz_abs_diff(a.y, b.y);

	return MZ_MAX(dx, dy) + (MZ_ROOT_2 - 1) * MZ_MIN(dx, dy);
}

static size_t
slot_of(const struct mz_octile *octile, struct mz_pos pos)
{
	return (size_t)pos.y * octile->grid->width + pos.x;
}

static bool
relax(struct mz_octile *octile, struct mz_pos pos, double cost,
    struct mz_pos goal, struct mz_error *err)
{
	const size_t slot = slot_of(octile, pos);
	struct mz_octile_entry entry, *heap;
	size_t at = octile->count;

	if (octile->stamp[slot] == octile->search &&
	    octile->cost[slot] < cost + EPSILON)
		return true;
	if (!MZ_RESERVE(octile->heap, octile->cap, at + 1, err))
		return false;
	heap = octile->heap;
	octile->count++;
	octile->stamp[slot] = octile->search;
	octile->cost[slot] = cost;
	entry =
	    (struct mz_octile_entry){ cost + estimate(pos, goal), cost, pos };
	for (; at > 0 && goes_first(&entry, &heap[(at - 1) / 2]);
	     at = (at - 1) / 2)
		heap[at] = heap[(at - 1) / 2];
	heap[at] = entry;
	return true;
}

static bool
expand(struct mz_octile *octile, struct mz_octile_entry from,
    struct mz_pos goal, struct mz_error *err)
{
	const unsigned ways = mz_grid_ways(octile->grid, from.pos);

	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		const unsigned turn = (dir + 1) % MZ_DIRS;
		const struct mz_pos next = mz_step(from.pos, dir);
		const struct mz_pos diagonal = mz_step(next, turn);

		if (!(ways >> dir & 1))
			continue;
		if (!relax(octile, next, from.cost + 1, goal, err))
			return false;
		if (!(ways >> turn & 1) || !mz_grid_get(octile->grid, diagonal))
			continue;
		if (!relax(octile, diagonal, from.cost + MZ_ROOT_2, goal, err))
			return false;
	}
	return true;
}

bool
mz_octile_length(struct mz_octile *octile, struct mz_pos from, struct mz_pos to,
    double *length, struct mz_error *err)
{
	const uint64_t slots =
	    (uint64_t)octile->grid->width * octile->grid->height;

	if (octile->cost == NULL) {
		octile->cost = mz_alloc(slots, sizeof *octile->cost, err);
		octile->stamp = mz_alloc(slots, sizeof *octile->stamp, err);
	}
	if (octile->cost == NULL || octile->stamp == NULL)
		return false;
	if (++octile->search == 0) {
		memset(octile->stamp, 0, (size_t)slots * sizeof *octile->stamp);
		octile->search = 1;
	}
	octile->count = 0;
	*length = -1;
	if (!relax(octile, from, 0, to, err))
		return false;
	while (octile->count > 0 && *length < 0) {
		const struct mz_octile_entry next = pop(octile);

		if (mz_pos_equals(next.pos, to))
			*length = next.cost;
		else if (next.cost <= octile->cost[slot_of(octile, next.pos)] &&
		    !expand(octile, next, to, err))
			return false;
	}
	return true;
}

void
mz_octile_free(struct mz_octile *octile)
{
	mz_free(octile->cost);
	mz_free(octile->stamp);
	mz_free(octile->heap);
}
