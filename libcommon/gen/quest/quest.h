/* gen/quest/quest.h: places a quest's doors, boxes and guide. */
#ifndef MZ_GEN_QUEST_QUEST_H
#define MZ_GEN_QUEST_QUEST_H

#include "base/progress.h"
#include "base/random.h"
#include "maze/maze.h"

/* Lays up to `stages` doors along the route of a maze that has its ends and no
 * quest. There may be room for fewer, or for none. *bypassed says whether
 * it can be won with some door left shut. */
bool mz_lay_quest(struct mz_maze *maze, unsigned stages,
    struct mz_random *random, bool *bypassed, struct mz_progress *progress,
    struct mz_error *err);

/* Does the same for a maze that has just been carved and has no pickups, and
 * walls up passages so that every door is needed: see gen/quest/lock.h. */
bool mz_lay_locked_quest(struct mz_maze *maze, unsigned stages,
    struct mz_random *random, struct mz_progress *progress,
    struct mz_error *err);

#endif
