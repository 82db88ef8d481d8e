/* maze/node_set.h: a set of the nodes of one maze, at a bit each. */
#ifndef MZ_MAZE_NODE_SET_H
#define MZ_MAZE_NODE_SET_H

#include "square/grid.h"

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
