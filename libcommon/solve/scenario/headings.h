/* solve/scenario/headings.h: sets of the eight ways to step, and the turns that
 * a shortest walk can make. Bit 0 is north, and the rest follow clockwise. */
#ifndef MZ_SOLVE_SCENARIO_HEADINGS_H
#define MZ_SOLVE_SCENARIO_HEADINGS_H

#include "solve/scenario/cost.h"

/* Returns the headings of the shortest walks between two positions over open
 * ground: a diagonal, a straight one, or both. */
static inline unsigned
mz_headings_between(struct mz_pos from, struct mz_pos to)
{
	const uint32_t dx = mz_apart(from.x, to.x), dy = mz_apart(from.y, to.y);
	const unsigned across = to.x > from.x ? 2 : 6,
		       down = to.y > from.y ? 4 : 0;
	const unsigned diagonal =
	    across == 6 && down == 0 ? 7 : (across + down) / 2;

	return (unsigned)(dx > dy) << across | (unsigned)(dy > dx) << down |
	    (unsigned)(dx > 0 && dy > 0) << diagonal;
}

/* Turns each heading of a set clockwise by so many eighths, from 1 to 7. */
static inline unsigned
mz_turn_headings(unsigned headings, unsigned eighths)
{
	return (headings << eighths | headings >> (8 - eighths)) & 0xFF;
}

/* Returns the diagonal headings in which there is a wall next to a position. */
static inline unsigned
mz_walled_diagonals(const struct mz_grid *map, struct mz_pos pos)
{
	unsigned walled = 0;

	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		walled |= (unsigned)!mz_grid_get(map,
			      mz_step(mz_step(pos, dir), (dir + 1) % MZ_DIRS))
		    << (2 * dir + 1);
	return walled;
}

/* Returns the headings on which no shortest walk leaves a position, if it could
 * have come in on any of `arrivals`. A turn of more than an eighth can always
 * be cut short, unless it is a quarter turn round the corner of a wall. */
static inline unsigned
mz_wasteful_headings(unsigned arrivals, unsigned walled)
{
	const unsigned right =
	    mz_turn_headings(arrivals, 2) & ~mz_turn_headings(walled, 7);
	const unsigned left =
	    mz_turn_headings(arrivals, 6) & ~mz_turn_headings(walled, 1);

	return right | left | mz_turn_headings(arrivals, 3) |
	    mz_turn_headings(arrivals, 4) | mz_turn_headings(arrivals, 5);
}

#endif
