/* gen/batch.h: a run of seeds, and the filters that decide which of their mazes
 * are kept.
 *
 * Candidate k, from 0, has the seed S + k, except that a batch from a negative
 * S goes from 0 straight to 1 - S. For a text seed it has the text itself, and
 * then "TEXT:1", "TEXT:2" and so on. So a candidate is the same maze however
 * many are asked for, and whichever are kept. */
#ifndef MZ_GEN_BATCH_H
#define MZ_GEN_BATCH_H

#include "base/hash_set.h"
#include "base/progress.h"
#include "maze/maze.h"

/* Hashes a maze's walls. If two mazes shared a hash by chance, the second would
 * be taken for a repeat; a true repeat can never pass as new. */
struct mz_hash mz_hash_walls(const struct mz_maze *maze);

/* Both limits are included. */
struct mz_range {
	uint64_t min, max;
};

/* clang-format off */
#define MZ_FULL_RANGE { 0, UINT64_MAX }
/* clang-format on */

/* --split divides all mazes into this many parts, by their hash. */
#define MZ_SPLIT_PARTS 100U

struct mz_batch_options {
	uint64_t count;	     /* 0: one, or all the candidates that pass */
	uint64_t candidates; /* 0: as many as it takes */
	uint64_t max_misses; /* in a row; applies if `candidates` is 0 */
	bool unique;
	struct mz_range difficulty, steps, level;
	struct mz_range split; /* of the MZ_SPLIT_PARTS parts, from 0 */
};

/* Set the first three fields, and zero the rest. */
struct mz_batch {
	const struct mz_batch_options *options;
	const struct mz_seed *seed;
	bool needs_door;

	uint64_t tried, kept, measured;
	uint64_t misses; /* since the last maze that was kept */

	/* How many candidates were rejected for each reason. */
	uint64_t repeats, doorless, outside_split, were_excluded;

	struct mz_hash_set excluded;
	struct mz_range difficulty, steps, level; /* seen so far */
	struct mz_sink last_seed;		  /* its spelling */
	struct mz_hash_set walls; /* of the mazes kept, if `unique` */
};

/* Whether a candidate can be rejected. If so, each must be made whole first. */
bool mz_batch_has_filters(const struct mz_batch *batch);

/* Makes the batch skip this maze, and its rotations and reflections. */
bool mz_batch_exclude(
    struct mz_batch *batch, const struct mz_maze *maze, struct mz_error *err);

/* Gives a zeroed maze the next candidate's seed. Returns false if the batch is
 * over, or after a failure. */
bool mz_batch_next(
    struct mz_batch *batch, struct mz_maze *maze, struct mz_error *err);

/* Judges the candidate, now made. It is to be kept if `misses` is then 0. */
bool mz_batch_filter(struct mz_batch *batch, const struct mz_maze *maze,
    struct mz_progress *progress, struct mz_error *err);

/* Once the batch is over, this fails with MZ_NO_MATCH if too few were kept. */
bool mz_batch_filled(const struct mz_batch *batch, struct mz_error *err);
void mz_batch_free(struct mz_batch *batch);

#endif
