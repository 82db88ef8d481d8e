/* gen/openings.h: opens dead ends into loops. */
#ifndef MZ_GEN_OPENINGS_H
#define MZ_GEN_OPENINGS_H

#include "gen/carver.h"

/* Opens rooms in a carved maze. */

/* A room is a rectangle of 2 to 8 cells a side with no wall inside, and at
 * least a cell away from any other. Walls only come down, so the maze stays
 * connected. If too few fit, it fails with MZ_NO_MATCH whatever the seed. */
bool mz_open_rooms(const struct mz_carving *job, uint64_t count);

/* Works on the given share of a carved grid's dead ends, from 0 to 1. *opened
 * is how many fewer there are afterwards. */
bool mz_braid(const struct mz_carving *job, double share, uint64_t *opened);

#endif
