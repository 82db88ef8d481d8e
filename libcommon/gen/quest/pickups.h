/* gen/quest/pickups.h: scatters collectibles. */
#ifndef MZ_GEN_QUEST_PICKUPS_H
#define MZ_GEN_QUEST_PICKUPS_H

#include "base/random.h"
#include "maze/maze.h"

/* Puts up to `wanted` on open positions other than the ends and those of any
 * quest. The maze must be a generated one that has none yet. */
bool mz_scatter_pickups(struct mz_maze *maze, uint64_t wanted,
    struct mz_random *random, struct mz_error *err);

/* Does the same for any maze that has its ends, but only where a player can get
 * to. In a generated maze that is everywhere. */
bool mz_scatter_within_reach(struct mz_maze *maze, uint64_t wanted,
    struct mz_random *random, struct mz_error *err);

#endif
