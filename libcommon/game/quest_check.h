/* game/quest_check.h: what the rules of a quest allow, found without playing.
 * The quest may be of any size, and the maze must have its ends. */
#ifndef MZ_GAME_QUEST_CHECK_H
#define MZ_GAME_QUEST_CHECK_H

#include "maze/maze.h"

/* Follows the first *steps of a route, and lowers that count if one of them
 * comes to a door without its item. */
bool mz_count_unlocked_steps(const struct mz_maze *maze,
    const struct mz_route *route, uint64_t *steps, struct mz_error *err);

/* Says whether the maze's route, which must be known, comes to every door on it
 * with that door's item in hand. */
bool mz_route_obeys_doors(
    const struct mz_maze *maze, bool *obeys, struct mz_error *err);

/* Says whether any walk wins. */
bool mz_quest_can_be_won(
    const struct mz_maze *maze, bool *can_win, struct mz_error *err);

#endif
