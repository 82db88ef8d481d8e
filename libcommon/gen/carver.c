/* The table of carvers. */
#include "gen/carver.h"

#include "gen/graph/carving.h"

const struct mz_carver mz_carvers[] = {
	{ "backtracker", "long winding corridors", MZ_FOLLOWS_MASK | MZ_WALKS,
	    mz_carve_backtracker, mz_carve_graph_backtracker, NULL },
	{ "prim", "many short dead ends", MZ_FOLLOWS_MASK, mz_carve_prim,
	    mz_carve_graph_prim, NULL },
	{ "division", "long straight walls", 0, mz_carve_division, NULL, NULL },
	{ "kruskal", "short dead ends, evenly spread", MZ_FOLLOWS_MASK,
	    mz_carve_kruskal, mz_carve_graph_kruskal, NULL },
	{ "wilson", "every maze equally likely", MZ_FOLLOWS_MASK | MZ_WALKS,
	    mz_carve_wilson, mz_carve_graph_wilson, NULL },
	{ "aldous-broder", "as even as wilson, but slower",
	    MZ_FOLLOWS_MASK | MZ_WALKS, mz_carve_aldous_broder,
	    mz_carve_graph_aldous_broder, NULL },
	{ "eller", "a row at a time, in little memory", 0, mz_carve_eller, NULL,
	    mz_carve_eller_rows },
	{ "hunt-and-kill", "few dead ends, except in a weave",
	    MZ_FOLLOWS_MASK | MZ_WALKS, mz_carve_hunt_and_kill,
	    mz_carve_graph_hunt_and_kill, NULL },
	{ "growing-tree", "like prim, with a longer route",
	    MZ_FOLLOWS_MASK | MZ_WALKS, mz_carve_growing_tree,
	    mz_carve_graph_growing_tree, NULL },
	{ "sidewinder", "an open top row, and an easy way up", 0,
	    mz_carve_sidewinder, NULL, NULL },
	{ "binary-tree", "a diagonal grain; the easiest", 0,
	    mz_carve_binary_tree, NULL, NULL },
	{ "true-prim", "more dead ends than prim; a direct route",
	    MZ_FOLLOWS_MASK, mz_carve_true_prim, mz_carve_graph_true_prim,
	    NULL },
	{ "growing-forest", "many backtrackers at once, then joined",
	    MZ_FOLLOWS_MASK | MZ_WALKS, mz_carve_growing_forest,
	    mz_carve_graph_growing_forest, NULL },
	{ "cave", "an open cavern, and no corridors", MZ_CAVERN, mz_carve_cave,
	    NULL, NULL },
	{ "unicursal", "a labyrinth: one path through every cell", MZ_ONE_PATH,
	    mz_carve_unicursal, NULL, NULL },
	{ 0 },
};

const struct mz_carver *
mz_find_carver(const char *name)
{
	for (const struct mz_carver *carver = mz_carvers; carver->name != NULL;
	     carver++)
		if (strcmp(carver->name, name) == 0)
			return carver;
	return NULL;
}
