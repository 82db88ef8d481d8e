/* maze/lattice.h: a square maze seen as cells with thin walls, which is how
 * most other programs see one. A lattice has odd sides, and its cells are the
 * positions whose coordinates are both odd. */
#ifndef MZ_MAZE_LATTICE_H
#define MZ_MAZE_LATTICE_H

#include "maze/maze.h"

/* Refuses a maze that is not a square one made of cells. `what` names the thing
 * that needs it to be. */
bool mz_need_lattice(
    const struct mz_maze *maze, const char *what, struct mz_error *err);
bool mz_is_made_of_cells(const struct mz_maze *maze);

/* A post is a position whose coordinates are both even, where walls meet. */
bool mz_has_all_posts(const struct mz_grid *grid);

/* Whether a lattice has no solid cell and no missing post. */
bool mz_has_every_cell_and_post(const struct mz_grid *grid);

/* Finds the cell that stands for an end: the end itself, or the one open cell
 * beside the gap that it is in. */
bool mz_find_end_cell(const struct mz_maze *maze, uint64_t end, uint64_t *cell);

/* For a format that can name only cells, finds the ends that two cells stand
 * for. Each is the gap in the outer wall beside its cell, or else the cell. */
void mz_find_ends_of_cells(
    const struct mz_grid *grid, uint64_t *start, uint64_t *goal);

/* Whether the ends are known, and a cell stands for each. */
bool mz_has_end_cells(const struct mz_maze *maze);

/* Makes a maze of only the cells and the passages between them, with no ends.
 * The maze must be a lattice. Free the copy whether or not this succeeds. */
bool mz_copy_lattice(
    struct mz_maze *copy, const struct mz_maze *maze, struct mz_error *err);

/* Gives the copy the cells of the maze's ends, and refuses an end with none. */
bool mz_copy_end_cells(
    struct mz_maze *copy, const struct mz_maze *maze, struct mz_error *err);

/* Whether the position is between two open cells, and is open itself. */
static inline bool
mz_is_passage(const struct mz_grid *grid, struct mz_pos pos)
{
	const unsigned along = pos.x % 2 == 0 ? MZ_EAST : MZ_SOUTH;

	return (pos.x + pos.y) % 2 == 1 && mz_grid_get(grid, pos) &&
	    mz_grid_get(grid, mz_step(pos, along)) &&
	    mz_grid_get(grid, mz_step(pos, mz_opposite(along)));
}

#endif
