/* gen/making.h: the steps of mz_generate(), in the order in which they are
 * taken. The last, which place pickups and quests, are in gen/quest/quest.h. */
#ifndef MZ_GEN_MAKING_H
#define MZ_GEN_MAKING_H

#include "gen/generate.h"

/* A maze that is being made, and what every step needs. */
struct mz_making {
	const struct mz_recipe *recipe;
	struct mz_maze *maze;
	struct mz_random *random;
	struct mz_progress *progress;
	struct mz_error *err;
};

/* graph/generate.c takes all of these steps for a recipe with a layout. */
bool mz_generate_graph(const struct mz_making *making);

/* entrances.c chooses the ends of a square maze while only its cells are open,
 * and refuses one outside the maze before any time goes into carving. By
 * default they are an entrance above the first cell and one below the last. */
bool mz_plan_entrances(const struct mz_making *making);

/* An entrance is the gap that an end in the outer wall needs. This says whether
 * a position could be one: a wall with a cell on one side only. */
bool mz_is_entrance(const struct mz_maze *maze, struct mz_pos pos);

/* Opens or closes the planned ends that are entrances. */
void mz_set_entrances(struct mz_maze *maze, bool are_open);

/* design/net.c hardens the maze or hides a picture in its route, if the recipe
 * asks. The maze must have its ends, though the goal may be waiting on the
 * start. It stays perfect, and keeps its gaps and crossings. For a graph,
 * `sides` has the sides of each slot that may be opened. It fails with
 * MZ_NO_MATCH if the route cannot be made to match the picture. */
bool mz_design(const struct mz_making *making, const uint16_t *sides);

/* rooms.c opens rooms on any grid, and records them. A room is 2 to 8 cells
 * across, with no wall inside, and at least a cell away from any other. Walls
 * only come down, so the maze stays connected. If too few fit, it fails with
 * MZ_NO_MATCH whatever the seed. With symmetry each room's twin is recorded
 * too, and is left for the caller to open. */
bool mz_open_rooms(const struct mz_making *making);

/* braid.c makes loops in a square maze. It opens a wall of the given share of
 * the dead ends, from 0 to 1. *opened is how many fewer dead ends there are
 * afterwards. */
bool mz_braid(const struct mz_carving *job, double share, uint64_t *opened);

/* entrances.c. Call this once no wall of a square maze will change. It finds a
 * farthest goal, and refuses an end in a wall. */
bool mz_finish_entrances(const struct mz_making *making);

#endif
