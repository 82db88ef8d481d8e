/* gen/carve/kruskal.h: the connected components of a square maze that is being
 * carved, and the steps of Kruskal's algorithm for joining them.
 *
 * Cells are numbered in reading order. The wall east of cell n has the number
 * 2n, and the wall south of it 2n + 1. */
#ifndef MZ_GEN_CARVE_KRUSKAL_H
#define MZ_GEN_CARVE_KRUSKAL_H

#include "base/union_find.h"
#include "gen/carve/carving.h"

struct mz_components {
	const struct mz_carving *job;
	const char *doing; /* for reports of progress */
	struct mz_disjoint_sets cells;
	uint32_t *walls; /* that may join them */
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

/* Finds the components that the open passages make. Every cell must be open.
 * Set the first two fields, and free them whether or not this succeeds. */
bool mz_find_components(struct mz_components *components);
void mz_components_free(struct mz_components *components);

/* Lists every wall between two different components, in a random order. */
bool mz_list_boundary_walls(struct mz_components *components);

/* Picks among the walls of the 32 cells in one word of a row of cells. They are
 * in the order of their numbers: bit 2x is east of cell x, and the next bit is
 * south. */
typedef uint64_t mz_wall_picker(
    const struct mz_components *components, uint32_t y, uint32_t word);

/* Goes through the picked walls in a random order, and calls `join` for each
 * that lies between two components. Every cell must be open. */
bool mz_join_components(const struct mz_carving *job, const char *doing,
    mz_wall_picker *pick,
    void (*join)(const struct mz_carving *job, struct mz_pos wall));

/* Opens random walls until a forest is one tree. */
bool mz_join_trees(const struct mz_carving *job);

#endif
