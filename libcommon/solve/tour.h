/* solve/tour.h: winning walks that must visit boxes or pickups, for
 * solve/win.c. The exact method's time and memory double with each box or
 * pickup, so there are heuristics for mazes that have many. Each needs an open
 * start. */
#ifndef MZ_SOLVE_TOUR_H
#define MZ_SOLVE_TOUR_H

#include "base/progress.h"
#include "maze/rules.h"

/* Adding two of these lengths does not overflow. */
#define MZ_UNREACHABLE (UINT64_MAX / 2)

/* The stops of a tour are the boxes or pickups, then any doors, and then the
 * start. One more, `start` + 1, stands for whichever goal is nearest. */
struct mz_stops {
	const struct mz_player *player;
	struct mz_list nodes;
	size_t boxes, start;
	uint64_t *legs;
};

/* Returns the length of the leg from a stop to each, with every other door
 * shut. */
static inline uint64_t *
mz_legs_from(const struct mz_stops *stops, size_t from)
{
	return stops->legs + from * (stops->start + 2);
}

/* Lists the stops of a player who is on the start, and searches the maze from
 * each. Free them whether or not this succeeds. */
bool mz_measure_stops(struct mz_stops *stops, const struct mz_player *player,
    struct mz_progress *progress, struct mz_error *err);
void mz_stops_free(struct mz_stops *stops);

/* Moves a player from the start until the maze is won, and fills an empty route
 * with the steps. The route stays unknown if no walk wins a quest. Among
 * pickups, a goal must be in reach. */
bool mz_heuristic_tour(struct mz_player *player, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err);

/* Whether there are at most 16 boxes and 32 doors, or 16 pickups to take. */
bool mz_tour_is_affordable(const struct mz_player *player);

/* Replaces *route with the shortest walk that wins, or with none. The tour must
 * be affordable, and the player must be on the start of a maze that
 * mz_has_tasks(). */
bool mz_shortest_tour(const struct mz_player *player, struct mz_route *route,
    struct mz_progress *progress, struct mz_error *err);

#endif
