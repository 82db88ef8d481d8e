/* game/modes/fog.h: the state of the fog mode: what the player can see. */
#ifndef MZ_GAME_MODES_FOG_H
#define MZ_GAME_MODES_FOG_H

#include "game/staged_fog.h"
#include "maze/moves.h"

struct mz_visibility {
	const struct mz_maze *maze;
	struct mz_fog fog;
	struct mz_node_set seen; /* what was seen along corridors stays clear */
};

static inline bool
mz_visibility_has(const struct mz_visibility *visibility, uint64_t node)
{
	return mz_fog_shows(&visibility->fog, mz_pos_of(node)) ||
	    mz_node_set_has(&visibility->seen, node);
}

#endif
