/* solve/routes.h: the kinds of route that a maze can be given: the shortest,
 * the one with the fewest turns, and the walk that wins (see solve/win.h). The
 * maze is read, never changed. */
#ifndef MZ_SOLVE_ROUTES_H
#define MZ_SOLVE_ROUTES_H

#include "base/progress.h"
#include "maze/ends.h"

/* Replaces *route with the shortest from the start to the nearest goal, or with
 * none if there is no way. Ties break in the order of the sides, and saved
 * solutions depend on that. Doors never block it. The maze must have its ends.
 */
bool mz_solve(const struct mz_maze *maze, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err);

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
