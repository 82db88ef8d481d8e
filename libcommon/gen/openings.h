/* gen/openings.h: rooms and braiding, which both remove walls from a carved
 * square maze. */
#ifndef MZ_GEN_OPENINGS_H
#define MZ_GEN_OPENINGS_H

#include "gen/carver.h"

/* A room is a rectangle of 2 to 8 cells a side with no wall inside, and at
 * least a cell away from any other. Walls only come down, so the maze stays
 * connected. If too few fit, it fails with MZ_NO_MATCH whatever the seed. */
bool mz_open_rooms(const struct mz_carving *job, uint64_t count);

/* Opens a wall of the given share of the dead ends, from 0 to 1, which makes
 * loops. *opened is how many fewer dead ends there are afterwards. */
bool mz_braid(const struct mz_carving *job, double share, uint64_t *opened);

#endif
