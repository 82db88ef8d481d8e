/* game/screen/steering.h: which side of a cell a direction means. */
#ifndef MZ_GAME_SCREEN_STEERING_H
#define MZ_GAME_SCREEN_STEERING_H

#include "maze/graph.h"

/* Directions go clockwise from straight up, in eighths of a turn. */
#define MZ_BEARINGS 8U

/* This side is open in no cell. */
#define MZ_NO_SIDE MZ_MOST_CELL_SIDES

/* Returns the open side that points most nearly that way, if any is near it. */
unsigned mz_nearest_side(
    const struct mz_graph *graph, struct mz_pos place, unsigned bearing);

/* Does the same, except that two open sides never have to share one direction,
 * so that each can be reached. */
unsigned mz_own_side(
    const struct mz_graph *graph, struct mz_pos place, unsigned bearing);

#endif
