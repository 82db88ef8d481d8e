#include "gen/carver.h"

const struct mz_carver mz_carvers[] = {
	{ "backtracker", "long winding corridors", mz_carve_backtracker, true,
	    NULL },
	{ "prim", "many short dead ends", mz_carve_prim, true, NULL },
	{ "division", "long straight walls", mz_carve_division, false, NULL },
	{ "kruskal", "short dead ends, evenly spread", mz_carve_kruskal, true,
	    NULL },
	{ "wilson", "every maze equally likely", mz_carve_wilson, true, NULL },
	{ "aldous-broder", "the same, but slower", mz_carve_aldous_broder, true,
	    NULL },
	{ "eller", "a row at a time, in little memory", mz_carve_eller, false,
	    mz_carve_eller_rows },
	{ "hunt-and-kill", "long corridors, few dead ends",
	    mz_carve_hunt_and_kill, true, NULL },
	{ "growing-tree", "between backtracker and prim", mz_carve_growing_tree,
	    true, NULL },
	{ "sidewinder", "an open top row, and an easy way up",
	    mz_carve_sidewinder, false, NULL },
	{ "binary-tree", "a diagonal grain; the easiest", mz_carve_binary_tree,
	    false, NULL },
	{ 0 },
};

void
mz_open_cells_of_row(uint64_t *row, uint32_t cells)
{
	for (uint32_t i = 0; i < cells / 32; i++)
		row[i] |= MZ_ODD_BITS;
	row[cells / 32] |= MZ_ODD_BITS & ((UINT64_C(1) << cells % 32 * 2) - 1);
}

uint64_t
mz_first_cell(const struct mz_grid *grid)
{
	struct mz_pos pos = { 0, 0 };

	mz_grid_seek(grid, &pos);
	return mz_grid_index(grid, pos);
}

unsigned
mz_choose_dir(struct mz_random *random, unsigned dirs)
{
	return mz_nth_dir(dirs, mz_random_below(random, mz_popcount(dirs)));
}
