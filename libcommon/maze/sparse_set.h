/* maze/sparse_set.h: a set of a few nodes, in memory that depends only on how
 * many they are. Unlike a struct mz_node_set it suits a streamed maze, and
 * nodes that are not yet known to lie in the maze. */
#ifndef MZ_MAZE_SPARSE_SET_H
#define MZ_MAZE_SPARSE_SET_H

#include "base/alloc.h"

struct mz_sparse_slot {
	uint64_t node;
	bool used;
};

struct mz_sparse_set {
	struct mz_sparse_slot *slots;
	size_t slot_count, count;
};

/* Makes an empty set, to which at most `most` nodes may be added. Free it
 * whether or not this succeeds. */
bool mz_sparse_set_init(
    struct mz_sparse_set *set, size_t most, struct mz_error *err);
bool mz_sparse_set_has(const struct mz_sparse_set *set, uint64_t node);

/* Returns whether the node is new to the set. */
bool mz_sparse_set_add(struct mz_sparse_set *set, uint64_t node);
void mz_sparse_set_free(struct mz_sparse_set *set);

#endif
