/* The table of carvers. */
#include "gen/carver.h"
#include "gen/cells/carving.h"

const struct mz_carver mz_carvers[] = {
	{ "backtracker", "long winding corridors", mz_carve_backtracker, true,
	    NULL, mz_cells_backtracker },
	{ "prim", "many short dead ends", mz_carve_prim, true, NULL,
	    mz_cells_prim },
	{ "division", "long straight walls", mz_carve_division, false, NULL,
	    NULL },
	{ "kruskal", "short dead ends, evenly spread", mz_carve_kruskal, true,
	    NULL, mz_cells_kruskal },
	{ "wilson", "every maze equally likely", mz_carve_wilson, true, NULL,
	    mz_cells_wilson },
	{ "aldous-broder", "as even as wilson, but slower",
	    mz_carve_aldous_broder, true, NULL, mz_cells_aldous_broder },
	{ "eller", "a row at a time, in little memory", mz_carve_eller, false,
	    mz_carve_eller_rows, NULL },
	{ "hunt-and-kill", "long corridors, few dead ends",
	    mz_carve_hunt_and_kill, true, NULL, mz_cells_hunt_and_kill },
	{ "growing-tree", "between backtracker and prim", mz_carve_growing_tree,
	    true, NULL, mz_cells_growing_tree },
	{ "sidewinder", "an open top row, and an easy way up",
	    mz_carve_sidewinder, false, NULL, NULL },
	{ "binary-tree", "a diagonal grain; the easiest", mz_carve_binary_tree,
	    false, NULL, NULL },
	{ 0 },
};
