/* gen/rooms.h: opens rooms in a carved maze on any grid, and records them. */
#ifndef MZ_GEN_ROOMS_H
#define MZ_GEN_ROOMS_H

#include "gen/recipe.h"

/* A room is 2 to 8 cells across, with no wall inside, and at least a cell away
 * from any other. Walls only come down, so the maze stays connected. If too few
 * fit, it fails with MZ_NO_MATCH whatever the seed. With symmetry each room's
 * twin is recorded too, and is left for the caller to open. */
bool mz_open_rooms(struct mz_maze *maze, const struct mz_recipe *recipe,
    struct mz_random *random, struct mz_error *err);

#endif
