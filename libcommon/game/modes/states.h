/* game/modes/states.h: the states of the chase and the fog. */
#ifndef MZ_GAME_MODES_STATES_H
#define MZ_GAME_MODES_STATES_H

#include "game/game.h"
#include "maze/bfs.h"

/* The chaser keeps a trail to the player, which grows and shrinks as the player
 * moves. In a maze without loops that is the only route. Before each step it
 * also runs a breadth-first search, but gives up after this many nodes, so that
 * a step's cost does not grow with the maze. Only a distant chaser in a large
 * maze with loops can therefore miss a short cut. */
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

/* What the player can see in the fog. */
struct mz_visibility {
	const struct mz_maze *maze;
	struct mz_fog fog;
	struct mz_node_set seen; /* what was seen along corridors stays clear */
};

#endif
