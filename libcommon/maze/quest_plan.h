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

/* Free the plan's boxes whether or not this succeeds. */
bool mz_plan_quest(const struct mz_maze *maze, struct mz_quest_plan *plan,
    struct mz_error *err);

/* Says whether any walk wins. */
bool mz_quest_can_be_won(
    const struct mz_maze *maze, bool *can_win, struct mz_error *err);

/* Says whether no walk wins without going through every door. This takes a
 * search of the maze for each door. */
bool mz_quest_needs_all_doors(
    const struct mz_maze *maze, bool *needs_all, struct mz_error *err);

#endif
