/* solve/tour.h: the shortest winning walk, for a maze with few boxes or few
 * pickups. Its time and memory double with each one. */
#ifndef MZ_SOLVE_TOUR_H
#define MZ_SOLVE_TOUR_H

#include "base/alloc.h"
#include "base/progress.h"
#include "maze/maze.h"
#include "maze/rules.h"

/* A short order in which to visit some stops, given the
 * length of the leg between every two. It knows nothing of mazes. */

/* Stop 0 always comes first, and stop count - 1 last. */
struct mz_stop_order {
	size_t count;
	int64_t *legs;	 /* count by count */
	uint32_t *stops; /* in the order found */
	uint32_t *trial; /* room for another order */
};

/* Goes to the nearest box that is needed, again and again, until a goal is
 * nearer. The route stays unknown if no walk wins. */
bool mz_good_quest_tour(
    const struct mz_maze *maze, struct mz_route *route, struct mz_error *err);

/* Goes to the nearest pickup each time. If it is affordable to measure the way
 * between every two pickups, that order is improved first. A goal must be in
 * reach. */
bool mz_good_pickup_tour(const struct mz_maze *maze, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err);

/* Whether there are at most 16 boxes and 32 doors, or 16 pickups to take. */
bool mz_tour_is_affordable(const struct mz_player *player);

/* Replaces *route with the shortest walk that wins, or with none. The tour must
 * be affordable, and the player on an open start with doors or pickups to see
 * to. */
bool mz_shortest_tour(const struct mz_player *player, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err);

#endif
