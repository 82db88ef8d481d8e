/* maze/reach.h: what can be reached from a node, and how. */
#ifndef MZ_MAZE_REACH_H
#define MZ_MAZE_REACH_H

#include "maze/moves.h"

/* Makes the set of nodes that can be walked to from the start, with every door
 * open. Free it whether or not this succeeds. */
bool mz_reachable(
    const struct mz_maze *maze, struct mz_node_set *set, struct mz_error *err);

/* Says whether a grid's open positions are all joined, and there are some.
 * The grid need not be a maze: it may be a mask. */
bool mz_check_connected(
    const struct mz_grid *cells, bool *is_connected, struct mz_error *err);

/* The length and first move of the shortest path to the nearest of some
 * targets. */
struct mz_nearest_target {
	bool found;
	uint64_t target, steps;
	struct mz_move first; /* unless there are no steps */
};

/* Finds the heading from a node, by a path that enters no `blocked` node. */
bool mz_find_nearest_target(const struct mz_maze *maze, uint64_t from,
    const struct mz_node_set *targets, const struct mz_list *blocked,
    struct mz_nearest_target *heading, struct mz_error *err);

#endif
