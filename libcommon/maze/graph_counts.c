#include "maze/graph_counts.h"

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

/* Counts the cells of a straight, and notes that their side has been walked. It
 * stops where a ring closes. */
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
ways_in(const struct mz_graph *graph, struct mz_pos place)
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
				sides &= ~ways_in(graph, place);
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
