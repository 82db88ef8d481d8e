/* gen/batch/wall_set.h: remembers the walls of mazes, to recognize a repeat.
 * Only a 127-bit hash of each is kept. If two mazes shared one by chance, the
 * second would be taken for a repeat; a true repeat can never pass as new. */
#ifndef MZ_GEN_BATCH_WALL_SET_H
#define MZ_GEN_BATCH_WALL_SET_H

#include "maze/maze.h"

/* `high` is odd, except in an empty slot, where it is 0. */
struct mz_wall_hash {
	uint64_t low, high;
};

/* A set starts out zeroed. Release `slots` with mz_free(). */
struct mz_wall_set {
	struct mz_wall_hash *slots;
	size_t count, cap;
};

struct mz_wall_hash mz_hash_walls(const struct mz_maze *maze);

/* *is_new says whether the set lacked the hash until now. */
bool mz_wall_set_add(struct mz_wall_set *set, struct mz_wall_hash hash,
    bool *is_new, struct mz_error *err);
bool mz_wall_set_has(const struct mz_wall_set *set, struct mz_wall_hash hash);

#endif
