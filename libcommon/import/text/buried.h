/* import/text/buried.h: finds the walls that a box picture leaves blank.
 *
 * They are written as MZ_BURIED_WALL. Older pictures have plain spaces there,
 * as do those that were copied through a program that turns one into the other.
 */
#ifndef MZ_IMPORT_TEXT_BURIED_H
#define MZ_IMPORT_TEXT_BURIED_H

#include "maze/maze.h"

/* Whether any of the eight positions around this one is open. */
bool mz_touches_floor(const struct mz_grid *grid, struct mz_pos pos);

/* For a picture that was read with every blank as floor, walls up the regions
 * that the evidence shows to be buried. The maze's pickups and the `marked`
 * nodes are known to be floor. If some region could be either, *warning is set
 * to say how it was taken. */
bool mz_recover_buried_walls(struct mz_maze *maze, const struct mz_list *marked,
    const char **warning, struct mz_error *err);

#endif
