/* gen/batch.h: mazes to order, from one seed after another.
 *
 * Candidate k, from 0, has the seed S + k, except that a batch from a
 * negative S goes from 0 straight to 1 - S. For a text seed it has the text
 * itself, and then "TEXT:1", "TEXT:2" and so on. So a candidate is the same
 * maze however many are asked for, and whichever are kept.
 */
#ifndef MZ_GEN_BATCH_H
#define MZ_GEN_BATCH_H

#include "base/progress.h"
#include "maze/maze.h"

/* Remembers the walls of mazes, to recognize a repeat.
 * Only a 127-bit hash of each is kept. If two mazes shared one by chance, the
 * second would be taken for a repeat; a true repeat can never pass as new. */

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

struct mz_range {
	uint64_t least, most;
};

#define MZ_FULL_RANGE \
	{ \
		0, UINT64_MAX \
	}

#define MZ_SPLIT_PARTS 100U

struct mz_order {
	uint64_t count;	      /* 0: one, or all the candidates that pass */
	uint64_t candidates;  /* 0: as many as it takes */
	uint64_t most_misses; /* in a row; applies if `candidates` is 0 */
	bool unique;
	bool needs_door;
	struct mz_range difficulty, steps, level;
	struct mz_range split; /* of the MZ_SPLIT_PARTS parts, from 0 */
};

/* Set `order` and `seed`, and zero the rest. */
struct mz_batch {
	const struct mz_order *order;
	const struct mz_seed *seed;

	uint64_t tried, kept, misses, repeats, doorless;
	uint64_t measured, in_other_parts, in_earlier_sets;
	struct mz_wall_set excluded;
	struct mz_range difficulty, steps, level; /* seen so far */
	struct mz_sink last_seed;		  /* its spelling */
	struct mz_wall_set walls; /* of the mazes kept, if `unique` */
};

/* Whether a candidate can be rejected. If so, each must be made whole first. */
bool mz_batch_has_filters(const struct mz_batch *batch);

/* Has the batch skip this maze, and any that is like it but turned or mirrored.
 */
bool mz_batch_exclude(
    struct mz_batch *batch, const struct mz_maze *maze, struct mz_error *err);

/* Gives a zeroed maze the next candidate's seed. Returns false if the batch is
 * over, or after a failure. */
bool mz_batch_next(
    struct mz_batch *batch, struct mz_maze *maze, struct mz_error *err);

/* Says whether the candidate, now made, is to be kept. */
bool mz_batch_judge(struct mz_batch *batch, const struct mz_maze *maze,
    bool *keep, struct mz_progress *progress, struct mz_error *err);

/* Once the batch is over, this fails with MZ_NO_MATCH if too few were kept. */
bool mz_batch_filled(const struct mz_batch *batch, struct mz_error *err);
void mz_batch_free(struct mz_batch *batch);

#endif
