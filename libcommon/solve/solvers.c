#include "solve/solvers.h"

#include "solve/fewest.h"
#include "solve/shortest.h"
#include "solve/turns.h"

const struct mz_solver mz_solvers[] = {
	[MZ_SOLVE_SHORTEST] = { "shortest",
	    "the fewest steps to a goal, ignoring doors", mz_solve },
	[MZ_SOLVE_QUEST] = { "quest",
	    "the shortest walk that wins, boxes included", mz_solve_quest },
	[MZ_SOLVE_TURNS] = { "turns",
	    "the fewest turns, and then the fewest steps",
	    mz_solve_fewest_turns },
	{ 0 },
};
