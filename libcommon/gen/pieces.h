/* gen/pieces.h: the separate pieces of a square maze that is being carved.
 *
 * Cells are numbered in reading order. A wall is its cell's number times two,
 * plus one if it is to the south and not the east. */
#ifndef MZ_GEN_PIECES_H
#define MZ_GEN_PIECES_H

#include "base/union_find.h"
#include "gen/carver.h"

struct mz_pieces {
	const struct mz_carving *job;
	struct mz_disjoint_sets cells;

	/* These are the walls that may join pieces, and how many have been
	 * tried. */
	uint32_t *walls;
	size_t count, cap, taken;
};

static inline uint32_t
mz_near_cell(uint32_t wall)
{
	return wall / 2;
}

static inline uint32_t
mz_far_cell(uint32_t wall, uint32_t width)
{
	return wall / 2 + (wall % 2 == 1 ? width : 1);
}

static inline struct mz_pos
mz_wall_pos(uint32_t wall, uint32_t width)
{
	const uint32_t cell = mz_near_cell(wall);

	return mz_step(
	    mz_cell_pos(cell % width, cell / width), MZ_EAST + wall % 2);
}

/* The position must lie between two cells. */
static inline uint32_t
mz_wall_at(struct mz_pos pos, uint32_t width)
{
	return 2 * ((pos.y - 1) / 2 * width + (pos.x - 1) / 2) + pos.x % 2;
}

/* Returns the inner walls, open or not, of the 32 cells in one word of a row of
 * cells. They are in the order of their numbers: bit 2x is east of cell x, and
 * the next bit is south. */
static inline uint64_t
mz_walls_in(const struct mz_grid *grid, uint32_t y, size_t word)
{
	const uint64_t *row = mz_grid_row(grid, 2 * y + 1) + word;
	const uint64_t cells = *row & MZ_ODD_BITS;

	return (cells & (cells >> 2 | row[1] << 62)) >> 1 |
	    (cells & row[2 * grid->stride]);
}

/* Finds the pieces that the open passages make. Every cell must be open. Free
 * the pieces whether or not this succeeds. */
bool mz_pieces_init(struct mz_pieces *pieces, const struct mz_carving *job);
void mz_pieces_free(struct mz_pieces *pieces);

/* Makes one piece of those on the two sides of a wall, and opens nothing. */
void mz_merge_pieces(const struct mz_pieces *pieces, uint32_t wall);

/* The first adds a wall to the list. Once all are there, the second puts them
 * in a random order. */
bool mz_add_wall(struct mz_pieces *pieces, uint32_t wall);
bool mz_mix_walls(struct mz_pieces *pieces);

/* Lists every wall that parts two pieces, in a random order. */
bool mz_list_partings(struct mz_pieces *pieces);

/* Finds the next wall of the list that still parts two pieces, and merges
 * those. */
bool mz_merge_next(struct mz_pieces *pieces, uint32_t *wall);

#endif
