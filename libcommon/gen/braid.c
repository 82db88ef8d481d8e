#include "gen/carve/carving.h"
#include "gen/making.h"
#include "maze/counts.h"

/* How many dead ends ahead the grid is prefetched. */
#define LOOKAHEAD 16U

/* Dead ends are listed by a cell number, which fits in 32 bits where a grid
 * index would not. A row has 32 numbers for each of its words. */
static uint64_t
index_of(const struct mz_grid *grid, uint32_t number)
{
	uint32_t pitch = (uint32_t)grid->stride * 32;

	return mz_grid_index(grid, mz_cell_pos(number % pitch, number / pitch));
}

static uint32_t
list_dead_ends(const struct mz_grid *grid, uint32_t *dead_ends)
{
	uint32_t count = 0, first = 0;

	for (uint32_t y = 1; y < grid->height; y += 2) {
		for (size_t i = 0; i < grid->stride; i++, first += 32) {
			uint64_t ends =
			    mz_dead_ends_in(grid, mz_grid_row(grid, y), i);

			for (ends &= MZ_ODD_BITS; ends != 0; ends &= ends - 1)
				dead_ends[count++] =
				    first + mz_lowest_bit(ends) / 2;
		}
	}
	return count;
}

/* Opens a random wall to a neighbouring cell, if this is still a dead end. */
static void
open_dead_end(
    const struct mz_grid_bits *cells, uint64_t at, struct mz_random *random)
{
	unsigned ways = 0, closed;

	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		ways |= (unsigned)mz_bit(cells->words, at + cells->step[dir])
		    << dir;
	closed = mz_dirs_to_cells(cells, at) & ~ways;
	if ((ways & (ways - 1)) == 0 && closed != 0)
		mz_bit_set(cells->words,
		    at + cells->step[mz_choose_dir(random, closed)]);
}

bool
mz_braid(const struct mz_carving *job, double share, uint64_t *opened)
{
	const struct mz_grid_bits cells = mz_grid_bits_of(job->grid);
	const uint64_t before = mz_count_dead_ends(job->grid);
	uint32_t *dead_ends = mz_alloc(before, sizeof *dead_ends, job->err);
	uint32_t count;
	uint64_t chosen;

	if (dead_ends == NULL)
		return false;
	count = list_dead_ends(job->grid, dead_ends);
	mz_random_shuffle(job->random, dead_ends, count);
	chosen = mz_round(count * share);
	for (uint64_t i = 0; i < chosen; i++) {
		if (i + LOOKAHEAD < chosen) {
			uint64_t at =
			    index_of(job->grid, dead_ends[i + LOOKAHEAD]) +
			    2 * cells.step[MZ_NORTH];

			for (unsigned row = 0; row < 5; row++)
				MZ_PREFETCH(cells.words +
				    (at + row * cells.step[MZ_SOUTH]) / 64);
		}
		open_dead_end(
		    &cells, index_of(job->grid, dead_ends[i]), job->random);
		mz_tick(job->progress, "braiding", i, chosen);
	}
	mz_free(dead_ends);
	*opened = before - mz_count_dead_ends(job->grid);
	return true;
}
