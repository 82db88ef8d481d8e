/* game/sight.h: what a player can see of a maze in fog. */
#ifndef MZ_GAME_SIGHT_H
#define MZ_GAME_SIGHT_H

#include "game/reveal.h"
#include "maze/moves.h"

struct mz_sight {
	const struct mz_maze *maze;
	struct mz_fog fog;
	struct mz_node_set seen; /* what was seen along corridors stays clear */
};

/* Covers the maze, and looks all round from its start. Free the sight whether
 * or not this succeeds. */
bool mz_sight_init(struct mz_sight *sight, const struct mz_maze *maze,
    const struct mz_seed *seed, bool in_banks, struct mz_error *err);

/* Call this after each move that the player makes. */
void mz_sight_follow(struct mz_sight *sight, const struct mz_move *move);

static inline bool
mz_sight_shows(const struct mz_sight *sight, uint64_t node)
{
	return mz_fog_shows(&sight->fog, mz_pos_of(node)) ||
	    mz_node_set_has(&sight->seen, node);
}

void mz_sight_free(struct mz_sight *sight);

#endif
