/* Prim's algorithm: grow through a random wall of the frontier. */
#include "gen/carver.h"

/* Marks a cell, and lists the walls to its new neighbours: each as the far
 * cell's index times four, plus the direction. All four are written and the
 * count moves past the real ones, which spares four unpredictable branches. */
static inline size_t
grow(const struct mz_cells *cells, uint64_t at, uint64_t *walls, size_t count)
{
	unsigned dirs = mz_cells_near(cells, at);

	mz_bit_clear(cells->words, at);
	walls[count] = (at + 2 * cells->step[MZ_NORTH]) * 4 + MZ_NORTH;
	count += dirs >> MZ_NORTH & 1;
	walls[count] = (at + 2) * 4 + MZ_EAST;
	count += dirs >> MZ_EAST & 1;
	walls[count] = (at + 2 * cells->step[MZ_SOUTH]) * 4 + MZ_SOUTH;
	count += dirs >> MZ_SOUTH & 1;
	walls[count] = (at - 2) * 4 + MZ_WEST;
	return count + (dirs >> MZ_WEST & 1);
}

bool
mz_carve_prim(const struct mz_carving *job)
{
	const struct mz_cells cells = mz_cells_of(job->grid);
	struct mz_list walls = { 0 };
	size_t count;
	uint64_t joined = 1;

	if (!mz_list_reserve(&walls, MZ_DIRS, job->err))
		return false;
	count = grow(&cells, mz_first_cell(job->grid), walls.items, 0);
	while (count > 0) {
		uint32_t slot = mz_random_below(job->random, (uint32_t)count);
		uint64_t wall = walls.items[slot], at = wall / 4;

		walls.items[slot] = walls.items[--count];
		if (!mz_bit(cells.words, at))
			continue;
		if (count + MZ_DIRS > walls.cap &&
		    !mz_list_reserve(&walls, count + MZ_DIRS, job->err))
			break;
		mz_bit_set(cells.words, at - cells.step[wall % 4]);
		count = grow(&cells, at, walls.items, count);
		mz_carving_tick(job, joined++);
	}
	mz_free(walls.items);
	return job->err->status == MZ_OK;
}
