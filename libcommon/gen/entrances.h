/* gen/entrances.h: the ends of a maze that is being made.
 * An end in the outer wall needs a gap there, which is called a gate. */
#ifndef MZ_GEN_ENTRANCES_H
#define MZ_GEN_ENTRANCES_H

#include "gen/generate.h"

/* Chooses the ends while only the maze's cells are open, and refuses one
 * outside it before any time goes into carving. By default they are a gate
 * above the first cell and one below the last. A goal that is to be the
 * farthest waits for mz_finish_entrances(). */
bool mz_plan_entrances(
    struct mz_maze *maze, const struct mz_recipe *recipe, struct mz_error *err);

/* Whether a position is a wall with a cell on one side only. */
bool mz_is_entrance(const struct mz_maze *maze, struct mz_pos pos);

/* These open and close the planned ends that are gates. */
void mz_open_entrances(struct mz_maze *maze);
void mz_close_entrances(struct mz_maze *maze);

/* Lists those gates in reading order, for a maze that is streamed. The caller
 * frees the list, which starts out zeroed, whether or not this succeeds. */
bool mz_list_entrances(
    const struct mz_maze *maze, struct mz_list *gates, struct mz_error *err);

/* Call this once no wall will change. It finds the farthest goal, and refuses
 * an end in a wall. */
bool mz_finish_entrances(struct mz_maze *maze,
    const struct mz_chosen_ends *chosen, struct mz_error *err);

#endif
