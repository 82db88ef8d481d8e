/* gen/carve/depth_first.h: walkers that each go to a random new cell, and step
 * back when there is none. One alone is the plain twin of the fast backtracker.
 */
#ifndef MZ_GEN_CARVE_DEPTH_FIRST_H
#define MZ_GEN_CARVE_DEPTH_FIRST_H

#include "gen/carver.h"

/* The walkers begin at the cells with these indices in the grid, and take
 * turns. Every cell that they can reach ends up cleared, in one tree or
 * another. */
bool mz_walk_depth_first(
    const struct mz_carving *job, const uint64_t *roots, size_t count);

#endif
