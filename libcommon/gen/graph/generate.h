/* gen/graph/generate.h: the part of mz_generate() that is for a recipe with a
 * layout. */
#ifndef MZ_GEN_GRAPH_GENERATE_H
#define MZ_GEN_GRAPH_GENERATE_H

#include "gen/recipe.h"

/* The generator serves the points, stairs, crossings, carver, any design, rooms
 * and braid, in that order. */
bool mz_generate_graph(const struct mz_recipe *recipe, struct mz_maze *maze,
    struct mz_random *random, struct mz_progress *progress,
    struct mz_error *err);

#endif
