/* gen/quest/quest.h: places pickups, and a quest's doors, boxes and guide. */
#ifndef MZ_GEN_QUEST_QUEST_H
#define MZ_GEN_QUEST_QUEST_H

#include "gen/making.h"

/* Puts up to `wanted` pickups on open positions other than the ends and those
 * of any quest. The maze must be a generated one that has none yet. */
bool mz_scatter_pickups(struct mz_maze *maze, uint64_t wanted,
    struct mz_random *random, struct mz_error *err);

/* Does the same for any maze that has its ends, but only where a player can get
 * to. In a generated maze that is everywhere. */
bool mz_scatter_within_reach(struct mz_maze *maze, uint64_t wanted,
    struct mz_random *random, struct mz_error *err);

/* Lays up to `stages` doors along the route of a maze that has its ends and no
 * quest. There may be room for fewer, or for none. *bypassed says whether
 * it can be won with some door left shut. */
bool mz_lay_quest(struct mz_maze *maze, unsigned stages,
    struct mz_random *random, bool *bypassed, struct mz_progress *progress,
    struct mz_error *err);

/* Does the same for a maze that has just been carved and has no pickups, and
 * walls up passages so that every door is needed: see gen/quest/lock.h. */
bool mz_lay_locked_quest(const struct mz_making *making);

#endif
