/* save/cell_code.h: the number that format 2 has for each cell. It has a bit
 * for each open side, in the tiling's order, and then for the stairs up and
 * down. */
#ifndef MZ_SAVE_CELL_CODE_H
#define MZ_SAVE_CELL_CODE_H

#include "maze/graph.h"

/* In a weave, this bit is set where a passage runs under the cell, between its
 * two closed sides. */
#define MZ_CROSSING_CODE 0x40U

static inline unsigned
mz_cell_code(const struct mz_graph *graph, struct mz_pos place)
{
	return mz_open_sides(graph, place) |
	    (mz_is_crossing(graph, place) ? MZ_CROSSING_CODE : 0);
}

#endif
