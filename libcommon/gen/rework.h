/* gen/rework.h: the steps that rework a carved maze, in the order in which they
 * are taken. */
#ifndef MZ_GEN_REWORK_H
#define MZ_GEN_REWORK_H

#include "gen/recipe.h"

/* design/net.c hardens the maze or hides a picture in its route, if the recipe
 * asks. The maze must have its ends, though the goal may be waiting on the
 * start. It stays perfect, and keeps its gaps and crossings. For a graph,
 * `sides` has the sides of each slot that may be opened. It fails with
 * MZ_NO_MATCH if the route cannot be made to match the picture. */
bool mz_design(struct mz_maze *maze, const struct mz_recipe *recipe,
    const uint16_t *sides, struct mz_random *random, struct mz_error *err);

/* rooms.c opens rooms on any grid, and records them. A room is 2 to 8 cells
 * across, with no wall inside, and at least a cell away from any other. Walls
 * only come down, so the maze stays connected. If too few fit, it fails with
 * MZ_NO_MATCH whatever the seed. With symmetry each room's twin is recorded
 * too, and is left for the caller to open. */
bool mz_open_rooms(struct mz_maze *maze, const struct mz_recipe *recipe,
    struct mz_random *random, struct mz_error *err);

/* braid.c makes loops in a square maze. It opens a wall of the given share of
 * the dead ends, from 0 to 1. *opened is how many fewer dead ends there are
 * afterwards. */
bool mz_braid(const struct mz_carving *job, double share, uint64_t *opened);

#endif
