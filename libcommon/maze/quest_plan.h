/* maze/quest_plan.h: whether a quest can be won, and with which boxes, found
 * without playing it. The quest may be of any size, and the maze must have its
 * ends. */
#ifndef MZ_MAZE_QUEST_PLAN_H
#define MZ_MAZE_QUEST_PLAN_H

#include "maze/moves.h"

struct mz_quest_plan {
	bool wins;

	/* A player who starts in a doorway can leave it on any side, but may be
	 * unable to come back. The plan then has a first step. */
	bool has_first_step;
	struct mz_move first_step;

	/* Emptying these boxes opens a way to a goal. Until a goal can be
	 * reached, at least one of them that is still full can be. */
	struct mz_node_set boxes;
};

enum mz_plan_detail { MZ_WITHOUT_BOXES, MZ_WITH_BOXES };

/* `barred` is a door that never opens, or NULL. With MZ_WITH_BOXES, free the
 * plan's boxes whether or not this succeeds. */
bool mz_plan_quest(const struct mz_maze *maze, const uint64_t *barred,
    enum mz_plan_detail detail, struct mz_quest_plan *plan,
    struct mz_error *err);

#endif
