/* gen/batch/likeness.h: a hash of a maze's walls that turning or mirroring
 * keeps. */
#ifndef MZ_GEN_BATCH_LIKENESS_H
#define MZ_GEN_BATCH_LIKENESS_H

#include "maze/maze.h"

/* The hash is of the passages between cells, and so ignores the ends, their
 * gaps and all else. Users' data sets are split by it, so it must be the same
 * on every machine and in every release. */
bool mz_likeness(
    const struct mz_maze *maze, uint64_t *hash, struct mz_error *err);

#endif
