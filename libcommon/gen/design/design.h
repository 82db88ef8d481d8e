/* gen/design/design.h: reworks a carved maze, to harden it or to hide a picture
 * in its route. */
#ifndef MZ_GEN_DESIGN_DESIGN_H
#define MZ_GEN_DESIGN_DESIGN_H

#include "gen/recipe.h"

/* Does what the recipe asks, if anything. The maze must have its ends, though
 * the goal may be waiting on the start. It stays perfect, and keeps its gaps
 * and crossings. For a graph, `sides` has the sides of each slot that may be
 * opened. It fails with MZ_NO_MATCH if the route cannot be made to match the
 * picture. */
bool mz_design(struct mz_maze *maze, const struct mz_recipe *recipe,
    const uint16_t *sides, struct mz_random *random, struct mz_error *err);

#endif
