/* maze/bearings.h: where the nodes of a maze lie, and which way their sides
 * face. */
#ifndef MZ_MAZE_BEARINGS_H
#define MZ_MAZE_BEARINGS_H

#include "maze/moves.h"

/* The middle of a node, on its floor. Lengths are in positions, or in the unit
 * of the tiling. */
struct mz_location {
	struct mz_point point;
	uint32_t floor;
};

struct mz_location mz_locate(const struct mz_maze *maze, uint64_t node);

/* Returns how far it is right round each axis that wraps, and 0 for any other.
 */
struct mz_point mz_period_of(const struct mz_maze *maze);

/* The sides that a node has, open or not, in clockwise order. Any stairs come
 * last. */
struct mz_rim {
	uint8_t sides[MZ_MAX_SIDES];
	unsigned count;
};

struct mz_rim mz_rim_of(const struct mz_maze *maze, uint64_t node);

/* Returns where a side comes in the rim, which must have it. */
unsigned mz_place_in_rim(const struct mz_rim *rim, unsigned side);

/* Returns the direction straight out through a side, which is not stairs. */
struct mz_point mz_way_out(
    const struct mz_maze *maze, uint64_t node, unsigned side);

#endif
