/* game/modes/fog.h: what a player can see of a maze in fog. */
#ifndef MZ_GAME_MODES_FOG_H
#define MZ_GAME_MODES_FOG_H

#include "game/reveal.h"
#include "maze/moves.h"

struct mz_sight {
	const struct mz_maze *maze;
	struct mz_fog fog;
	struct mz_node_set seen; /* what was seen along corridors stays clear */
};

static inline bool
mz_sight_shows(const struct mz_sight *sight, uint64_t node)
{
	return mz_fog_shows(&sight->fog, mz_pos_of(node)) ||
	    mz_node_set_has(&sight->seen, node);
}

#endif
