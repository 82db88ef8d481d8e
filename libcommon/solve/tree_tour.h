/* solve/tree_tour.h: the shortest walk over many nodes of a maze that has no
 * loop. */
#ifndef MZ_SOLVE_TREE_TOUR_H
#define MZ_SOLVE_TREE_TOUR_H

#include "maze/ends.h"

/* Sets *moves to the length of the shortest walk from the start, over every
 * stop, to a goal. The stops must be within reach. *moves is left as it is if
 * the start can reach a loop, or no goal. */
bool mz_tree_tour(const struct mz_maze *maze, const struct mz_node_set *stops,
    uint64_t *moves, struct mz_error *err);

#endif
