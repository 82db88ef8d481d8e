/* maze/tilings/quads.h: tilings in which cells stand in rows and columns, and
 * some also touch diagonally.
 *
 * A "quad" is where four cells meet, and is named by the top-left one. They
 * meet there at a single corner, or else two of them share an edge. Cell X,Y
 * lies about the point X + 1/2, Y + 1/2. */
#ifndef MZ_MAZE_TILINGS_QUADS_H
#define MZ_MAZE_TILINGS_QUADS_H

#include "maze/tiling.h"

#define MZ_QUAD_SIDES 8U

bool mz_quads_step(const struct mz_graph *graph, struct mz_pos *cell,
    unsigned side, unsigned *back);
void mz_quads_outline(const struct mz_graph *graph, struct mz_pos cell,
    struct mz_cell_outline *outline);

/* These fields are the same in the row of each such tiling. */
#define MZ_QUAD_TILING \
	.side_count = MZ_QUAD_SIDES, \
	.side_names = { "N", "NE", "E", "SE", "S", "SW", "W", "NW" }, \
	.step = mz_quads_step, .outline = mz_quads_outline, .aspect = 1

#endif
