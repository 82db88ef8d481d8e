/* maze/random_ends.h: draws open nodes for the ends that are to be random. */
#ifndef MZ_MAZE_RANDOM_ENDS_H
#define MZ_MAZE_RANDOM_ENDS_H

#include "base/random.h"
#include "maze/maze.h"
#include "maze/ranks.h"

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
