/* gen/rooms.h: opens rooms in a carved maze. */
#ifndef MZ_GEN_ROOMS_H
#define MZ_GEN_ROOMS_H

#include "gen/carver.h"

/* A room is a rectangle of 2 to 8 cells a side with no wall inside, and at
 * least a cell away from any other. Walls only come down, so the maze stays
 * connected. If too few fit, it fails with MZ_NO_MATCH whatever the seed. */
bool mz_open_rooms(const struct mz_carving *job, uint64_t count);

#endif
