/* game/sight.h: what a player can see of a maze in fog. */
#ifndef MZ_GAME_SIGHT_H
#define MZ_GAME_SIGHT_H

#include "game/fog.h"

/* Zeroed, it sees everything. */
struct mz_sight {
	struct mz_fog fog;
	struct mz_grid seen; /* along corridors, and kept */
};

/* Covers the grid, and looks all round from the start. Free the sight whether
 * or not this succeeds. */
bool mz_sight_init(struct mz_sight *sight, const struct mz_grid *grid,
    struct mz_pos start, const struct mz_seed *seed, struct mz_error *err);

/* To be told of each step, in direction `dir`, that ends at `pos`. */
void mz_sight_follow(struct mz_sight *sight, const struct mz_grid *grid,
    struct mz_pos pos, unsigned dir);

static inline bool
mz_sight_shows(const struct mz_sight *sight, struct mz_pos pos)
{
	return mz_fog_shows(&sight->fog, pos) || mz_grid_get(&sight->seen, pos);
}

void mz_sight_free(struct mz_sight *sight);

#endif
