/* gen/quest/lock.h: chooses a quest's doors, and walls up every way round
 * them. */
#ifndef MZ_GEN_QUEST_LOCK_H
#define MZ_GEN_QUEST_LOCK_H

#include "gen/recipe.h"

/* The doors are in the order in which a player meets them. */
struct mz_door_sites {
	uint64_t nodes[MZ_MAX_STAGES];
	unsigned count;
};

/* Finds a route, chooses nodes of it for up to the recipe's number of doors,
 * and builds walls so that every way from the start to any goal goes through
 * them all. Each has a free node before it for a box. The maze must be as the
 * generator leaves it, with its ends and rooms and nothing else. It stays
 * connected, and keeps its rooms and its symmetry. If there is no place for a
 * door, no wall changes. */
bool mz_lock_route(struct mz_maze *maze, const struct mz_recipe *recipe,
    struct mz_route *route, struct mz_door_sites *doors,
    struct mz_progress *progress, struct mz_error *err);

/* Whether a node of a graph is a cell with no stairs and no crossing, where a
 * door or a box is plain to see. */
bool mz_is_plain_cell(const struct mz_graph *graph, struct mz_pos place);

#endif
