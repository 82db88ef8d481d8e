/* gen/graph/generate.h: a recipe that has a layout, and a seed, make one maze.
 */
#ifndef MZ_GEN_GRAPH_GENERATE_H
#define MZ_GEN_GRAPH_GENERATE_H

#include "gen/generate.h"
#include "gen/graph/carving.h"

/* The ends of a maze with a graph, and their gaps in its
 * outer wall. */

/* The generator serves the points, stairs, crossings, carver and braid, in that
 * order. */
bool mz_generate_graph(const struct mz_recipe *recipe, struct mz_maze *maze,
    struct mz_random *random, struct mz_progress *progress,
    struct mz_error *err);

#endif
