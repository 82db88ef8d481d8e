/* The table of carvers. */
#include "gen/carver.h"

const struct mz_carver mz_carvers[] = {
	{ "backtracker", "long winding corridors", mz_carve_backtracker, true,
	    NULL },
	{ "prim", "many short dead ends", mz_carve_prim, true, NULL },
	{ "division", "long straight walls", mz_carve_division, false, NULL },
	{ "kruskal", "short dead ends, evenly spread", mz_carve_kruskal, true,
	    NULL },
	{ "wilson", "every maze equally likely", mz_carve_wilson, true, NULL },
	{ "aldous-broder", "as even as wilson, but slower",
	    mz_carve_aldous_broder, true, NULL },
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
