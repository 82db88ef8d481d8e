/* solve/good_tour.h: winning walks for mazes with too many boxes or pickups to
 * find the shortest. Each fills an empty route, and needs an open start. */
#ifndef MZ_SOLVE_GOOD_TOUR_H
#define MZ_SOLVE_GOOD_TOUR_H

#include "base/progress.h"
#include "maze/maze.h"

/* Goes to the nearest box that is needed, again and again, until a goal is
 * nearer. The route stays unknown if no walk wins. */
bool mz_good_quest_tour(
    const struct mz_maze *maze, struct mz_route *route, struct mz_error *err);

/* Goes to the nearest pickup each time. If it is affordable to measure the way
 * between every two pickups, that order is improved first. A goal must be in
 * reach. */
bool mz_good_pickup_tour(const struct mz_maze *maze, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err);

#endif
