#include "gen/carver.h"

const struct mz_carver mz_carvers[] = {
	{ "backtracker", "long winding corridors", mz_carve_backtracker },
	{ "prim", "many short dead ends", mz_carve_prim },
	{ "division", "long straight walls", mz_carve_division },
	{ 0 },
};

uint64_t
mz_first_cell(const struct mz_grid *grid)
{
	struct mz_pos pos = { 0, 0 };

	mz_grid_seek(grid, &pos);
	return mz_grid_index(grid, pos);
}

unsigned
mz_choose_dir(struct mz_random *random, unsigned dirs)
{
	return mz_nth_dir(dirs, mz_random_below(random, mz_popcount(dirs)));
}
