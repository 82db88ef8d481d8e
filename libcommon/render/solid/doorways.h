/* render/solid/doorways.h: how narrow the ways through a maze are. */
#ifndef MZ_RENDER_SOLID_DOORWAYS_H
#define MZ_RENDER_SOLID_DOORWAYS_H

#include "maze/maze.h"

/* Returns the width of the largest ball that passes every doorway of a maze
 * with a graph, and fits the middle of every cell, if walls had no thickness.
 * It is in the tiling's unit, and at most 1. */
double mz_narrowest_way(const struct mz_maze *maze);

#endif
