/* game/modes/chase.h: the chaser.
 *
 * It keeps a trail to the player, which grows and shrinks as the player moves.
 * In a maze without loops that is the only route. Before each step it also
 * searches afresh, but gives up after MZ_CHASE_SEARCH nodes, so that a step's
 * cost does not grow with the maze. Only a far-off chaser in a large maze with
 * loops can therefore miss a short cut. */
#ifndef MZ_GAME_MODES_CHASE_H
#define MZ_GAME_MODES_CHASE_H

#include "maze/moves.h"

#define MZ_CHASE_SEARCH 131072U

struct mz_chaser_visit;

struct mz_chaser {
	const struct mz_maze *maze;
	struct mz_route route;
	struct mz_node_set trigger; /* the route from the chase point on */
	int64_t interval, due;
	bool begun;
	uint64_t node;

	/* The trail lists sides. The chaser has taken the first `walked`. */
	struct mz_list trail;
	size_t walked;

	/* These serve each search in turn. */
	struct mz_node_set seen;
	struct mz_chaser_visit *queue;
	size_t searched; /* the nodes that the last search reached */
};

/* The steps from the chaser to the player. */
static inline uint64_t
mz_chaser_gap(const struct mz_chaser *chaser)
{
	return chaser->trail.count - chaser->walked;
}

#endif
