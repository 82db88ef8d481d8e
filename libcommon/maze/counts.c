#include "maze/counts.h"

struct mz_cell_counts
mz_count_cells(const struct mz_graph *graph)
{
	struct mz_cell_counts counts = { 0 };

	for (size_t slot = 0; slot < mz_slot_count(graph); slot++) {
		const unsigned sides =
		    mz_popcount(graph->open[slot] & ~MZ_IS_CELL);

		counts.cells += graph->open[slot] != 0;
		counts.dead_ends += sides == 1;
		counts.junctions += sides > 2;
	}
	return counts;
}

/* Counts the cells of the straight that leaves `first` by `side`, and sets that
 * side's bit in `walked` for each. It stops if it comes back to `first`. */
static uint64_t
walk_straight(const struct mz_graph *graph, struct mz_pos first, unsigned side,
    uint16_t *walked)
{
	struct mz_neighbor next = { first, 0 };
	uint64_t count = 1;

	while (mz_open_sides(graph, next.place) >> side & 1) {
		walked[mz_slot_of(graph, next.place)] |= (uint16_t)(1U << side);
		if (!mz_find_neighbor(graph, next.place, side, &next) ||
		    mz_pos_equals(next.place, first))
			break;
		count++;
	}
	return count;
}

/* Returns a bit for each side by which some neighbour leads into the cell. */
static unsigned
incoming_sides(const struct mz_graph *graph, struct mz_pos place)
{
	struct mz_neighbor next;
	unsigned ways = 0;

	for (unsigned open = mz_open_sides(graph, place); open != 0;
	     open &= open - 1)
		if (mz_find_neighbor(graph, place, mz_lowest_bit(open), &next))
			ways |= 1U << next.back;
	return ways;
}

/* The first pass starts where straights begin, and the second finds the rings
 * that have no beginning. */
bool
mz_longest_straight(
    const struct mz_graph *graph, uint64_t *longest, struct mz_error *err)
{
	uint16_t *walked = mz_alloc(mz_slot_count(graph), sizeof *walked, err);

	*longest = 1;
	for (unsigned pass = 0; walked != NULL && pass < 2; pass++) {
		for (uint32_t slot = 0; slot < mz_slot_count(graph); slot++) {
			const struct mz_pos place = mz_place_of(graph, slot);
			unsigned sides = mz_open_sides(graph, place) &
			    ~(unsigned)walked[slot];

			if (pass == 0 && sides != 0)
				sides &= ~incoming_sides(graph, place);
			for (; sides != 0; sides &= sides - 1) {
				const uint64_t count = walk_straight(
				    graph, place, mz_lowest_bit(sides), walked);

				*longest = MZ_MAX(*longest, count);
			}
		}
	}
	mz_free(walked);
	return walked != NULL;
}

/* The rest count over a square grid, 64 positions at a time. */

/* candidate_columns() filters only while the best run is shorter than this. */
#define MAX_FILTERED_RUN 128U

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
longest_row_run(const struct mz_grid *grid)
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

/* Picks out the columns of a word where a run through its row may be longer
 * than `best`. above[n] has the columns that are open for n rows upwards, and
 * `below` those open for `down` rows downwards. The zeros around the grid stop
 * both loops from going outside it. */
static uint64_t
candidate_columns(const uint64_t *word, size_t stride, uint64_t best)
{
	uint64_t above[MAX_FILTERED_RUN], below = *word, longer = 0;
	size_t rows = 0;

	if (best >= MAX_FILTERED_RUN)
		return *word;
	for (uint64_t open = *word; rows <= best && open != 0;
	     open &= *(word - rows * stride))
		above[rows++] = open;
	for (size_t down = 0; down <= best && below != 0;
	     below &= word[++down * stride])
		if (best - down < rows)
			longer |= below & above[best - down];
	return longer;
}

static uint64_t
column_run_at(const struct mz_grid *grid, uint64_t at)
{
	const uint64_t down = mz_grid_offset(grid, MZ_SOUTH);
	uint64_t above = 1, below = 1;

	while (mz_bit(grid->words, at - above * down))
		above++;
	while (mz_bit(grid->words, at + below * down))
		below++;
	return above + below - 1;
}

/* A column run longer than `best` must cross one of every best + 1 rows, so
 * only the runs through those are followed. That bounds the work by the area.
 */
uint64_t
mz_longest_corridor(const struct mz_grid *grid)
{
	uint64_t best = longest_row_run(grid);

	for (uint64_t y = best; y < grid->height; y += best + 1) {
		const uint64_t *row = mz_grid_row(grid, (uint32_t)y);

		for (size_t i = 0; i < grid->stride; i++) {
			const uint64_t first =
			    (uint64_t)(row + i - grid->words) * 64;

			for (uint64_t left =
				 candidate_columns(row + i, grid->stride, best);
			     left != 0; left &= left - 1) {
				const uint64_t run = column_run_at(
				    grid, first + mz_lowest_bit(left));

				best = MZ_MAX(best, run);
			}
		}
	}
	return best;
}

/* A position counts as wide if it is the top left of an open 2 by 2 block. The
 * grid is tight if under a third of its open positions are wide. */
bool
mz_has_narrow_corridors(const struct mz_grid *grid)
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
