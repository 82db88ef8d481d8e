/* maze/gaps.h: finds the ends of a square maze from the gaps in its border. */
#ifndef MZ_MAZE_GAPS_H
#define MZ_MAZE_GAPS_H

#include "maze/maze.h"

/* If the border has exactly two gaps, makes them the ends. The start is the one
 * in the top row, else the one in the left column, else the first. With `wide`,
 * a straight run of open positions counts as one gap. */
bool mz_maze_gap_ends(struct mz_maze *maze, bool wide, struct mz_error *err);

/* Applies the micromouse contest's rule to a maze with no markers. If it has no
 * gaps and four centre cells, it runs from the bottom-left cell to those. */
bool mz_contest_ends(struct mz_maze *maze, struct mz_error *err);

/* Counts the open positions in the border of the leftmost `width` columns. */
uint64_t mz_border_openings(const struct mz_grid *grid, uint32_t width);

#endif
