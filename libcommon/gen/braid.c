#include "gen/braid.h"

#include "base/number.h"
#include "square/counts.h"

#define LOOKAHEAD 16U

/* A dead end is a cell, so half its index names it and fits in 32 bits: the
 * rows between the cells are not counted either. */
static uint64_t
index_of(const struct mz_grid *grid, uint32_t name)
{
	uint32_t pitch = (uint32_t)grid->stride * 32;

	return mz_grid_index(grid, mz_cell_pos(name % pitch, name / pitch));
}

static uint32_t
list_dead_ends(const struct mz_grid *grid, uint32_t *names)
{
	uint32_t count = 0, first = 0;

	for (uint32_t y = 1; y < grid->height; y += 2) {
		for (size_t i = 0; i < grid->stride; i++, first += 32) {
			uint64_t ends =
			    mz_dead_ends_in(grid, mz_grid_row(grid, y), i);

			for (ends &= MZ_ODD_BITS; ends != 0; ends &= ends - 1)
				names[count++] =
				    first + mz_lowest_bit(ends) / 2;
		}
	}
	return count;
}

static void
open_dead_end(
    const struct mz_grid_bits *cells, uint64_t at, struct mz_random *random)
{
	unsigned ways = 0, thin;

	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		ways |= (unsigned)mz_bit(cells->words, at + cells->step[dir])
		    << dir;
	thin = mz_cells_near(cells, at) & ~ways;
	if ((ways & (ways - 1)) == 0 && thin != 0)
		mz_bit_set(cells->words,
		    at + cells->step[mz_choose_dir(random, thin)]);
}

bool
mz_braid(const struct mz_carving *job, double share, uint64_t *opened)
{
	const struct mz_grid_bits cells = mz_grid_bits_of(job->grid);
	uint64_t before = mz_count_dead_ends(job->grid), chosen;
	uint32_t *names = mz_alloc(before, sizeof *names, job->err), count;

	if (names == NULL)
		return false;
	count = list_dead_ends(job->grid, names);
	mz_random_shuffle(job->random, names, count);
	chosen = mz_round(count * share);
	for (uint64_t i = 0; i < chosen; i++) {
		if (i + LOOKAHEAD < chosen) {
			uint64_t at =
			    index_of(job->grid, names[i + LOOKAHEAD]) +
			    2 * cells.step[MZ_NORTH];

			for (unsigned row = 0; row < 5; row++)
				MZ_PREFETCH(cells.words +
				    (at + row * cells.step[MZ_SOUTH]) / 64);
		}
		open_dead_end(
		    &cells, index_of(job->grid, names[i]), job->random);
		mz_tick(job->progress, "braiding", i, chosen);
	}
	mz_free(names);
	*opened = before - mz_count_dead_ends(job->grid);
	return true;
}
