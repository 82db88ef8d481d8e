/* gen/entrances.h: the start and goals of a maze that is being made. An
 * entrance is the gap that an end in the outer wall needs. Except for
 * mz_run_across_text(), this is for square mazes. */
#ifndef MZ_GEN_ENTRANCES_H
#define MZ_GEN_ENTRANCES_H

#include "gen/recipe.h"

/* For a recipe in the shape of a text with `lines` lines, puts the default
 * start at the first letter and the default goal at the last. */
void mz_run_across_text(struct mz_recipe *recipe, uint32_t lines);

/* Chooses the ends while only the maze's cells are open, and refuses one
 * outside the maze before any time goes into carving. By default they are an
 * entrance above the first cell and one below the last. A farthest goal is left
 * for mz_finish_entrances(). */
bool mz_plan_entrances(
    struct mz_maze *maze, const struct mz_recipe *recipe, struct mz_error *err);

/* Whether a position is a wall with a cell on one side only. */
bool mz_is_entrance(const struct mz_maze *maze, struct mz_pos pos);

/* These open and close the planned ends that are entrances. */
void mz_open_entrances(struct mz_maze *maze);
void mz_close_entrances(struct mz_maze *maze);

/* Lists those entrances in reading order, for a maze that is streamed. The
 * caller frees the list, which starts out zeroed, whether or not this
 * succeeds. */
bool mz_list_entrances(const struct mz_maze *maze, struct mz_list *entrances,
    struct mz_error *err);

/* Call this once no wall will change. It finds the farthest goal, and refuses
 * an end in a wall. */
bool mz_finish_entrances(struct mz_maze *maze,
    const struct mz_chosen_ends *chosen, struct mz_error *err);

#endif
