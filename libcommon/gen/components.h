/* gen/components.h: the connected components of a square maze that is being
 * carved, and the steps of Kruskal's algorithm for joining them.
 *
 * Cells are numbered in reading order. The wall east of cell n has the number
 * 2n, and the wall south of it 2n + 1. */
#ifndef MZ_GEN_COMPONENTS_H
#define MZ_GEN_COMPONENTS_H

#include "base/union_find.h"
#include "gen/carver.h"

/* Walls are shuffled by sorting them on a random weight of this many bits.
 * Walls of equal weight stay in reading order, so the union-find sweeps through
 * memory, where after a true shuffle it would jump about. */
#define MZ_WALL_WEIGHT_BITS 8U
#define MZ_WALL_WEIGHTS (1U << MZ_WALL_WEIGHT_BITS)

struct mz_components {
	const struct mz_carving *job;
	struct mz_disjoint_sets cells;

	/* The candidate walls for joining components. */
	uint32_t *walls;
	size_t count, cap;
};

/* These two return the cells on either side of a wall. */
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

/* Finds the components that the open passages make. Every cell must be open.
 * Free the components whether or not this succeeds. */
bool mz_components_init(
    struct mz_components *components, const struct mz_carving *job);
void mz_components_free(struct mz_components *components);

/* Merges the components on the two sides of a wall, without opening it. */
void mz_merge_across(const struct mz_components *components, uint32_t wall);

/* The first adds a wall to the list. Once all are there, the second puts them
 * in a random order. */
bool mz_add_wall(struct mz_components *components, uint32_t wall);
bool mz_shuffle_walls(struct mz_components *components);

/* Lists every wall between two different components, in a random order. */
bool mz_list_boundary_walls(struct mz_components *components);

/* Goes through the list, merging the components on the two sides of each wall,
 * and drops the walls that merge nothing. The caller opens those that are left.
 * `progress` may be NULL. */
void mz_select_joining_walls(
    struct mz_components *components, struct mz_progress *progress);

#endif
