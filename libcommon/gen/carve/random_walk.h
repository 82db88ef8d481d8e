/* gen/carve/random_walk.h: a byte for each cell, for carvers that walk at
 * random. A byte is 0 outside the maze. Its low two bits are a direction. */
#ifndef MZ_GEN_CARVE_RANDOM_WALK_H
#define MZ_GEN_CARVE_RANDOM_WALK_H

#include "gen/carver.h"

#define MZ_DIR_MASK 3U
#define MZ_NOT_IN_TREE 4U
#define MZ_IN_TREE 8U /* its direction leads towards the root */
#define MZ_TREE_ROOT 16U

#define MZ_STEPS_PER_REPORT (1U << 20)

struct mz_random_walk {
	uint8_t *bytes;
	uint8_t *root; /* near the middle, where walks find it soonest */
	size_t pitch, size;
	ptrdiff_t step[MZ_DIRS];
};

bool mz_random_walk_begin(
    struct mz_random_walk *walk, const struct mz_carving *job);

/* Draws the direction of a step from a cell, for a job that leans. */
unsigned mz_random_walk_lean(const struct mz_random_walk *walk,
    const struct mz_carving *job, const uint8_t *cell, unsigned last);

/* Returns where a cell is in the grid. */
struct mz_pos mz_random_walk_pos(
    const struct mz_random_walk *walk, const uint8_t *cell);

/* Opens the passage from each cell towards the root, and frees the bytes. */
void mz_random_walk_finish(
    struct mz_random_walk *walk, const struct mz_carving *job);

#endif
