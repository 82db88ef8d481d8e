/* solve/scenario/corners.h: the subgoals of a map, and which of them a position
 * sees.
 *
 * A subgoal is an open position diagonal to a convex corner of wall. A shortest
 * walk need bend nowhere else. One position sees another if the shortest walks
 * between them over open ground are all clear, and pass no other subgoal. */
#ifndef MZ_SOLVE_SCENARIO_CORNERS_H
#define MZ_SOLVE_SCENARIO_CORNERS_H

#include "base/bit_grid.h"

struct mz_corners {
	const struct mz_grid *map;
	struct mz_grid subgoals;

	/* These have the open positions that are no subgoals. In the second,
	 * rows and columns are swapped, so that a column too can be scanned by
	 * words. */
	struct mz_grid plain, plain_down;
};

uint64_t mz_count_subgoals(const struct mz_grid *map);

/* Free the corners whether or not this succeeds. */
bool mz_corners_init(struct mz_corners *corners, const struct mz_grid *map,
    struct mz_error *err);
void mz_corners_free(struct mz_corners *corners);

/* Replaces a list with the nodes of the subgoals that an open position sees. */
bool mz_list_seen(const struct mz_corners *corners, struct mz_pos from,
    struct mz_list *seen, struct mz_error *err);

/* Whether the walk that goes diagonally and then straight is clear. */
bool mz_is_clear_walk(
    const struct mz_grid *map, struct mz_pos from, struct mz_pos to);

#endif
