/* gen/graph/entrances.h: the ends of a maze with a graph, and their gaps in its
 * outer wall. */
#ifndef MZ_GEN_GRAPH_ENTRANCES_H
#define MZ_GEN_GRAPH_ENTRANCES_H

#include "gen/graph/carving.h"
#include "gen/recipe.h"

/* Gives a carved maze its ends. An end that the user chose gets no gap, as in a
 * square maze. If the start is the centre of rings, the usual goal is on the
 * rim. The job's `fresh` and `list` may be overwritten. */
bool mz_place_cell_ends(struct mz_maze *maze, const struct mz_recipe *recipe,
    struct mz_cell_carving *job);

#endif
