/* solve/routes.h: the routes that a maze can be given. */
#ifndef MZ_SOLVE_ROUTES_H
#define MZ_SOLVE_ROUTES_H

#include "base/progress.h"
#include "maze/maze.h"

struct mz_route_kind {
	const char *name, *about;
	/* solve() replaces *route, with none if there is no way. The maze must
	 * have its ends. */
	bool (*solve)(const struct mz_maze *maze, struct mz_route *route,
	    struct mz_progress *progress, struct mz_error *err);
};

/* These index the table, whose last row has no name. */
enum { MZ_WINNING_ROUTE, MZ_SHORTEST_ROUTE, MZ_FEWEST_TURNS };

extern const struct mz_route_kind mz_route_kinds[];

#endif
