/* render/export/cells.h: the route of a square maze, from cell to cell. */
#ifndef MZ_RENDER_EXPORT_CELLS_H
#define MZ_RENDER_EXPORT_CELLS_H

#include "maze/walk.h"
#include "render/render.h"

/* Whether the route is to be written, and can be: it must reach its goal, and
 * go only straight from cell to cell. */
bool mz_has_cell_route(
    const struct mz_render *render, const struct mz_maze *maze);

/* Walks on to the next cell, and returns false if there is none. */
bool mz_walk_to_cell(struct mz_walk *walk);

/* Begins a walk of the maze's route, in the first cell that it has. */
struct mz_walk mz_walk_from_first_cell(const struct mz_maze *maze);

#endif
