/* maze/gaps.h: finds the ends of a square maze from the gaps in its border. */
#ifndef MZ_MAZE_GAPS_H
#define MZ_MAZE_GAPS_H

#include "maze/maze.h"

#define MZ_MAX_GAPS 2U

/* Lists the gaps in the border, in reading order, and returns how many there
 * are. With `wide`, a straight run of open positions is one gap, at its middle.
 * The count is past MZ_MAX_GAPS if there are more, or if a wall is missing. */
size_t mz_find_gaps(
    const struct mz_grid *grid, bool wide, struct mz_pos gaps[MZ_MAX_GAPS]);

/* For a maze that has only its start or only its goals: returns true if exactly
 * one gap has no end in it, and sets *gap to that one. */
bool mz_find_other_gap(const struct mz_maze *maze, struct mz_pos *gap);

/* If the border has exactly two gaps, makes them the ends. The start is the one
 * in the top row, else the one in the left column, else the first. */
bool mz_maze_gap_ends(struct mz_maze *maze, bool wide, struct mz_error *err);

/* Applies the micromouse rule to a maze with no markers. If it has no gaps, it
 * runs from the bottom-left cell to the one, two or four at the centre. */
bool mz_micromouse_ends(struct mz_maze *maze, struct mz_error *err);

/* Does the same only if the maze has four centre cells, as a contest's has. */
bool mz_contest_ends(struct mz_maze *maze, struct mz_error *err);

/* Counts the open positions in the border of the leftmost `width` columns. */
uint64_t mz_border_openings(const struct mz_grid *grid, uint32_t width);

#endif
