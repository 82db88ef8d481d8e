/* solve/tree_tour.h: a walk over every pickup that keeps to a spanning tree. */
#ifndef MZ_SOLVE_TREE_TOUR_H
#define MZ_SOLVE_TREE_TOUR_H

#include "maze/maze.h"

/* Fills an empty route with a walk that takes every pickup in reach and ends on
 * a goal, if there is such a walk. It is the shortest, unless *has_loop says
 * that the start can reach a loop. The start must be open, and there must be
 * a pickup. */
bool mz_tree_tour(const struct mz_maze *maze, struct mz_route *route,
    bool *has_loop, struct mz_error *err);

#endif
