/* maze/fixed_places.h: finds the node that a user's place stands for, where
 * that needs no random draw and no search. */
#ifndef MZ_MAZE_FIXED_PLACES_H
#define MZ_MAZE_FIXED_PLACES_H

#include "maze/maze.h"
#include "maze/place.h"

/* The place must not be MZ_RANDOM or MZ_FARTHEST, and MZ_SYMBOL is refused. A
 * named start is on the first floor, and a named goal on the last. Coordinates
 * in a square maze are not checked, since its walls may still change. */
bool mz_find_fixed_place(const struct mz_maze *maze, bool is_start,
    struct mz_place place, uint64_t *node, struct mz_error *err);

#endif
