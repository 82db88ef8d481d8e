/* solve/tour.h: the shortest winning walk, for a maze with few boxes or few
 * pickups. Its time and memory double with each one. */
#ifndef MZ_SOLVE_TOUR_H
#define MZ_SOLVE_TOUR_H

#include "base/progress.h"
#include "maze/rules.h"

/* Whether there are at most 16 boxes and 32 doors, or 16 pickups to take. */
bool mz_tour_is_affordable(const struct mz_player *player);

/* Replaces *route with the shortest walk that wins, or with none. The tour must
 * be affordable, and the player on an open start with doors or pickups to see
 * to. */
bool mz_shortest_tour(const struct mz_player *player, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err);

#endif
