/* maze/counts.h: counts over a whole maze, such as its dead ends and its
 * longest corridor. Those of a square grid are taken a word at a time. */
#ifndef MZ_MAZE_COUNTS_H
#define MZ_MAZE_COUNTS_H

#include "base/bit_grid.h"
#include "maze/graph.h"

/* A dead end has one open side, and a junction three or more. A gap in the
 * outer wall is an open side. */
struct mz_cell_counts {
	uint64_t cells, dead_ends, junctions;
};

struct mz_cell_counts mz_count_cells(const struct mz_graph *graph);

/* Finds the longest straight of a graph, in cells. A straight leaves each of
 * its cells by the same side. */
bool mz_longest_straight(
    const struct mz_graph *graph, uint64_t *longest, struct mz_error *err);

/* Returns the dead ends in one word of a row that is not the first or last. */
static inline uint64_t
mz_dead_ends_in(const struct mz_grid *grid, const uint64_t *row, size_t word)
{
	uint64_t ends =
	    row[word] & mz_exactly_one_open(mz_grid_around(grid, row + word));

	if (word == (grid->width - 1) / 64)
		ends &= ~(UINT64_C(1) << (grid->width - 1) % 64);
	return word == 0 ? ends & ~UINT64_C(1) : ends;
}

/* A dead end is open, off the border, and has one open neighbour. A junction
 * has three or more. */
uint64_t mz_count_dead_ends(const struct mz_grid *grid);
uint64_t mz_count_junctions(const struct mz_grid *grid);

/* Returns the length of the longest straight line of open positions. */
uint64_t mz_longest_corridor(const struct mz_grid *grid);

/* Whether the corridors are mostly one position wide, as they are in a maze
 * that has not been scaled up. */
bool mz_has_narrow_corridors(const struct mz_grid *grid);

/* Counts the open positions whose coordinates are both odd. */
uint64_t mz_count_open_cells(const struct mz_grid *grid);

#endif
