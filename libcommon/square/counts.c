#include "square/counts.h"

uint64_t
mz_count_dead_ends(const struct mz_grid *grid)
{
	uint64_t count = 0;

	for (uint32_t y = 1; y + 1 < grid->height; y++)
		for (size_t i = 0; i < grid->stride; i++)
			count += mz_popcount(
			    mz_dead_ends_in(grid, mz_grid_row(grid, y), i));
	return count;
}

uint64_t
mz_count_junctions(const struct mz_grid *grid)
{
	const uint64_t *end = mz_grid_row(grid, grid->height);
	uint64_t count = 0;

	for (const uint64_t *word = mz_grid_row(grid, 0); word < end; word++)
		count += mz_popcount(
		    *word & mz_three_or_more_open(mz_grid_around(grid, word)));
	return count;
}

/* Whether a word has a run of ones longer than `best`. Anding a word with
 * itself shifted by n shortens every run by n, provided that the shift is too
 * small to carry one run over a gap into the next. */
static bool
has_longer_run(uint64_t word, uint64_t best)
{
	uint64_t shift = 1;

	for (; shift < best; best -= shift, shift *= 2)
		word &= word >> shift;
	return (word & word >> best) != 0;
}

/* Every row ends in a zero bit, so the grid can be read as one bit string. */
static uint64_t
longest_across(const struct mz_grid *grid)
{
	const uint64_t *end = mz_grid_row(grid, grid->height);
	uint64_t best = 0, run = 0;

	for (const uint64_t *word = mz_grid_row(grid, 0); word < end; word++) {
		if (*word == UINT64_MAX) {
			run += 64;
			continue;
		}
		run += mz_lowest_bit(~*word);
		best = MZ_MAX(best, run);
		while (best < 63 && has_longer_run(*word, best))
			best++;
		run = 64 - mz_bit_length(~*word);
	}
	return best;
}

/* A run longer than `best` must cross one of every best + 1 rows, so only the
 * runs through those rows are followed. That bounds the work by the area. */
static uint64_t
longest_down(const struct mz_grid *grid, uint64_t best)
{
	const uint64_t down = mz_grid_offset(grid, MZ_SOUTH);

	for (uint64_t y = best; y < grid->height;) {
		struct mz_pos pos = { 0, (uint32_t)y };
		uint64_t at = mz_grid_index(grid, pos);
		const uint64_t end = at + grid->width;

		for (; at < end; at++) {
			uint64_t above = 0, below = 0;

			while (mz_bit(grid->words, at - above * down))
				above++;
			while (above > 0 &&
			    mz_bit(grid->words, at + (below + 1) * down))
				below++;
			best = MZ_MAX(best, above + below);
		}
		y += best + 1;
	}
	return best;
}

uint64_t
mz_longest_corridor(const struct mz_grid *grid)
{
	return longest_down(grid, longest_across(grid));
}

/* A position counts as wide if it is the corner of an open square of four. */
bool
mz_is_tight(const struct mz_grid *grid)
{
	uint64_t wide = 0;

	for (uint32_t y = 0; y + 1 < grid->height; y++) {
		const uint64_t *row = mz_grid_row(grid, y),
			       *below = mz_grid_row(grid, y + 1);

		for (size_t i = 0; i < grid->stride; i++) {
			const uint64_t both = row[i] & below[i];

			wide += mz_popcount(both & both >> 1);
		}
	}
	return 3 * wide < mz_grid_count(grid);
}

uint64_t
mz_count_open_cells(const struct mz_grid *grid)
{
	uint64_t cells = 0;

	for (uint32_t y = 1; y < grid->height; y += 2)
		for (size_t i = 0; i < grid->stride; i++)
			cells +=
			    mz_popcount(mz_grid_row(grid, y)[i] & MZ_ODD_BITS);
	return cells;
}
