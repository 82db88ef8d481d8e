#include "solve/routes.h"

#include "solve/shortest.h"
#include "solve/tour.h"
#include "solve/turns.h"

const struct mz_route_kind mz_route_kinds[] = {
	[MZ_SHORTEST_ROUTE] = { "shortest",
	    "the fewest steps to a goal, ignoring doors", mz_solve },
	[MZ_QUEST_ROUTE] = { "quest",
	    "the shortest walk that wins, boxes included", mz_solve_quest },
	[MZ_FEWEST_TURNS] = { "turns",
	    "the fewest turns, and then the fewest steps",
	    mz_solve_fewest_turns },
	{ 0 },
};
