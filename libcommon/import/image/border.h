/* import/image/border.h: finds the outer wall among the positions of a square
 * grid, and the gaps in it. */
#ifndef MZ_IMPORT_IMAGE_BORDER_H
#define MZ_IMPORT_IMAGE_BORDER_H

#include "import/image/positions.h"

/* A maze has room for this many positions each way. */
#define MZ_MIN_POSITIONS 5U

/* Finds the best walled rectangle within a box of positions, and puts it in the
 * box. Returns false if there is none. */
bool mz_find_outer_wall(
    const struct mz_positions *positions, struct mz_box *box);

/* Makes a wall of each side of a thin-walled grid that is mostly open. Returns
 * false if none is. */
bool mz_close_open_sides(const struct mz_positions *positions);

/* Sets the gaps of a reading from its grid. An open corner is closed if it
 * leads nowhere, or is the post of a wall. */
void mz_list_border_gaps(struct mz_reading *reading);

#endif
