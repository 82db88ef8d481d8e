/* maze/node_set.h: a set of the nodes of one maze, at a bit each. */
#ifndef MZ_MAZE_NODE_SET_H
#define MZ_MAZE_NODE_SET_H

#include "base/bit_grid.h"

/* Zeroed, it is empty and has no room. mz_node_set_init() in maze/maze.h gives
 * it room for every node of a maze. */
struct mz_node_set {
	struct mz_grid bits;
};

static inline bool
mz_node_set_has(const struct mz_node_set *set, uint64_t node)
{
	return mz_grid_get(&set->bits, mz_pos_of(node));
}

static inline void
mz_node_set_add(struct mz_node_set *set, uint64_t node)
{
	mz_grid_set(&set->bits, mz_pos_of(node));
}

static inline void
mz_node_set_remove(struct mz_node_set *set, uint64_t node)
{
	mz_grid_clear(&set->bits, mz_pos_of(node));
}

static inline uint64_t
mz_node_set_count(const struct mz_node_set *set)
{
	return mz_grid_count(&set->bits);
}

/* Keeps only the members that are in the other set too. Both must have room for
 * the same nodes, unless the first has none. */
static inline void
mz_node_set_keep_common(
    struct mz_node_set *set, const struct mz_node_set *other)
{
	for (uint32_t y = 0; y < set->bits.height; y++)
		for (uint32_t x = 0; x < set->bits.width; x += 64)
			mz_grid_row(&set->bits, y)[x / 64] &=
			    mz_grid_row(&other->bits, y)[x / 64];
}

/* Moves *node to the first member that is not less than it. Loop with
 * `for (node = 0; mz_node_set_seek(set, &node); node++)`. */
static inline bool
mz_node_set_seek(const struct mz_node_set *set, uint64_t *node)
{
	struct mz_pos pos = mz_pos_of(*node);
	const bool found = mz_grid_seek(&set->bits, &pos);

	*node = mz_node_at(pos);
	return found;
}

/* The set that is copied must have room. */
static inline bool
mz_node_set_copy(struct mz_node_set *copy, const struct mz_node_set *set,
    struct mz_error *err)
{
	return mz_grid_copy(&copy->bits, &set->bits, err);
}

static inline void
mz_node_set_free(struct mz_node_set *set)
{
	mz_grid_free(&set->bits);
}

#endif
