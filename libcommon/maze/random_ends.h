/* maze/random_ends.h: draws open nodes for the ends that are to be random. */
#ifndef MZ_MAZE_RANDOM_ENDS_H
#define MZ_MAZE_RANDOM_ENDS_H

#include "base/alloc.h"
#include "base/bit_grid.h"
#include "base/random.h"
#include "maze/maze.h"

/* Finds the set positions of a grid by their rank in reading
 * order, each in logarithmic time. */

struct mz_ranks {
	const struct mz_grid *grid;
	uint64_t count;	  /* of all the set positions */
	uint64_t *before; /* how many come before each block of words */
	size_t blocks;
};

/* A set of a few nodes, in memory that depends only on how
 * many they are. Unlike a struct mz_node_set it suits a streamed maze, and
 * nodes that are not yet known to lie in the maze. */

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

/* Returns whether the node is new to the set. */
bool mz_sparse_set_add(struct mz_sparse_set *set, uint64_t node);
void mz_sparse_set_free(struct mz_sparse_set *set);

struct mz_random_ends {
	const struct mz_maze *maze;
	struct mz_random random;
	struct mz_ranks ranks; /* a streamed maze has none */
	uint64_t open_count;
};

/* The generator is seeded from the maze's seed, but is not the one that carves,
 * so that the draws change no wall. Free the struct whether or not this
 * succeeds. */
bool mz_random_ends_init(struct mz_random_ends *ends,
    const struct mz_maze *maze, struct mz_error *err);

/* Adds `count` open nodes to the list of ends. Each differs from those before
 * it. With N open nodes, only the first N - 1 of the list are avoided, so that
 * there is always one left to draw. */
bool mz_draw_ends(struct mz_random_ends *ends, struct mz_list *list,
    size_t count, struct mz_error *err);
void mz_random_ends_free(struct mz_random_ends *ends);

#endif
