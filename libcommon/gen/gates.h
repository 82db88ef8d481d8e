/* gen/gates.h: the ends of a maze that is being made, and the gaps they need.
 */
#ifndef MZ_GEN_GATES_H
#define MZ_GEN_GATES_H

#include "maze/place.h"

/* Chooses the ends while the grid has only its cells open, or has no words. By
 * default they are a gap above the first cell and one below the last. A goal
 * that is to be the farthest waits for mz_settle_gates(). */
bool mz_plan_gates(
    struct mz_maze *maze, const struct mz_ends *ends, struct mz_error *err);

/* Whether a position is a wall with a cell on one side only. */
bool mz_is_gate(const struct mz_grid *grid, struct mz_pos pos);

/* Opens those of the planned ends that are gates in a row of the grid. */
void mz_open_gates_in_row(
    const struct mz_maze *maze, uint64_t *row, uint32_t y);
void mz_open_gates(struct mz_maze *maze);

/* Once no wall will change: finds the farthest goal, and refuses an end in a
 * wall. */
bool mz_settle_gates(
    struct mz_maze *maze, const struct mz_ends *ends, struct mz_error *err);

#endif
