/* maze/route.h: a walk from the start, at two bits a step. */
#ifndef MZ_MAZE_ROUTE_H
#define MZ_MAZE_ROUTE_H

#include "square/grid.h"

/* Starts out zeroed, which is no route. */
struct mz_route {
	bool known;
	bool shortest; /* just found by the solver, not read from a file */
	uint64_t steps;
	struct mz_list dirs;
};

static inline unsigned
mz_route_dir(const struct mz_route *route, uint64_t step)
{
	return mz_pair(route->dirs.items, step);
}

/* Makes the route known and `steps` long. New steps are for the caller to
 * fill in, with mz_pair_set(). */
bool mz_route_resize(
    struct mz_route *route, uint64_t steps, struct mz_error *err);

static inline bool
mz_route_add(struct mz_route *route, unsigned dir, struct mz_error *err)
{
	if (route->steps % 32 != 0)
		route->steps++;
	else if (!mz_route_resize(route, route->steps + 1, err))
		return false;
	mz_pair_set(route->dirs.items, route->steps - 1, dir);
	return true;
}

/* Where the steps from `first` up to `end` lead. */
struct mz_pos mz_route_follow(const struct mz_route *route, struct mz_pos from,
    uint64_t first, uint64_t end);

/* Changes of direction. */
uint64_t mz_route_turns(const struct mz_route *route);
void mz_route_free(struct mz_route *route);

#endif
