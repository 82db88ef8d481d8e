/* game/modes/chase.h: the state of the chase mode, which the JSON protocol
 * reports to agents.
 *
 * The chaser keeps a trail to the player, which grows and shrinks as the player
 * moves. In a maze without loops that is the only route. Before each step it
 * also runs a breadth-first search, but gives up after MZ_CHASE_SEARCH_LIMIT
 * nodes, so that a step's cost does not grow with the maze. Only a distant
 * chaser in a large maze with loops can therefore miss a short cut. */
#ifndef MZ_GAME_MODES_CHASE_H
#define MZ_GAME_MODES_CHASE_H

#include "maze/bfs.h"

#define MZ_CHASE_SEARCH_LIMIT 131072U

struct mz_chaser {
	struct mz_route route;
	struct mz_node_set trigger; /* the route from the chase point on */
	int64_t interval, due;
	bool begun;
	uint64_t node;

	/* The sides of the steps from where the trail began to the player. The
	 * chaser has taken the first `walked` of them. */
	struct mz_list trail;
	size_t walked;

	struct mz_bfs bfs; /* reused for each search */
};

/* Returns the number of steps from the chaser to the player. */
static inline uint64_t
mz_chaser_distance(const struct mz_chaser *chaser)
{
	return chaser->trail.count - chaser->walked;
}

#endif
