#include "game/sight.h"

static void
see(struct mz_sight *sight, struct mz_pos pos)
{
	if (mz_grid_has(&sight->seen, pos))
		mz_grid_set(&sight->seen, pos);
}

/* Up to the wall that ends the corridor, with what lies on either side. */
static void
look(struct mz_sight *sight, const struct mz_grid *grid, struct mz_pos pos,
    unsigned dir)
{
	const unsigned side = (dir + 1) % MZ_DIRS;
	bool open = true;

	for (; open; pos = mz_step(pos, dir)) {
		see(sight, pos);
		see(sight, mz_step(pos, side));
		see(sight, mz_step(pos, mz_opposite(side)));
		open = mz_grid_get(grid, pos);
	}
}

bool
mz_sight_init(struct mz_sight *sight, const struct mz_grid *grid,
    struct mz_pos start, const struct mz_seed *seed, struct mz_error *err)
{
	struct mz_random random;

	*sight = (struct mz_sight){ 0 };
	if (!mz_random_seed(&random, seed, err) ||
	    !mz_fog_init(
		&sight->fog, grid->width, grid->height, &random, err) ||
	    !mz_grid_init(&sight->seen, grid->width, grid->height, err))
		return false;
	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		look(sight, grid,
		    mz_grid_get(grid, start) ? start : mz_step(start, dir),
		    dir);
	return true;
}

/* The line of the step was seen before it, so only the one across is new. That
 * keeps a walk down a long corridor from costing its length at every step. */
void
mz_sight_follow(struct mz_sight *sight, const struct mz_grid *grid,
    struct mz_pos pos, unsigned dir)
{
	if (sight->seen.words == NULL)
		return;
	look(sight, grid, pos, (dir + 1) % MZ_DIRS);
	look(sight, grid, pos, (dir + 3) % MZ_DIRS);
}

void
mz_sight_free(struct mz_sight *sight)
{
	mz_fog_free(&sight->fog);
	mz_grid_free(&sight->seen);
}
