/* gen/quest/lock.h: chooses a quest's doors, and walls up every way round
 * them. */
#ifndef MZ_GEN_QUEST_LOCK_H
#define MZ_GEN_QUEST_LOCK_H

#include "maze/maze.h"

/* The doors are in the order in which a player meets them. */
struct mz_door_sites {
	uint64_t nodes[MZ_MAX_STAGES];
	unsigned count;
};

/* Chooses up to `stages` passages of a shortest route, and walls up others so
 * that every way from the start to any goal goes through all that were chosen.
 * Each has a free node before it for a box. The maze must be as the generator
 * leaves it, with its ends and nothing else. It stays connected, and its rooms
 * stay whole. If there is no place for a door, no wall changes. */
bool mz_lock_route(struct mz_maze *maze, const struct mz_route *route,
    unsigned stages, struct mz_door_sites *doors, struct mz_error *err);

#endif
