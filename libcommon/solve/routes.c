#include "solve/routes.h"

#include "solve/shortest.h"
#include "solve/turns.h"
#include "solve/win.h"

const struct mz_route_kind mz_route_kinds[] = {
	[MZ_WINNING_ROUTE] = { "quest",
	    "the shortest walk that wins, by way of boxes or pickups",
	    mz_solve_to_win },
	[MZ_SHORTEST_ROUTE] = { "shortest",
	    "the fewest steps to a goal, ignoring doors and pickups",
	    mz_solve },
	[MZ_FEWEST_TURNS] = { "turns",
	    "the fewest turns, and then the fewest steps",
	    mz_solve_fewest_turns },
	{ 0 },
};
