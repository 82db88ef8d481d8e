/* save/truncation.h: detects a text save whose last rows are missing. A save
 * need not state its size, so the only evidence is the maze itself. */
#ifndef MZ_SAVE_TRUNCATION_H
#define MZ_SAVE_TRUNCATION_H

#include "maze/maze.h"

/* Whether a square maze is walled at its top and sides, but has gaps in its
 * bottom row that are not its ends. */
bool mz_looks_truncated(const struct mz_maze *maze);

/* Whether a maze has a seed and an odd width, as a generated one has. */
bool mz_looks_generated(const struct mz_maze *maze);

/* For a maze that looks truncated, sets *is_truncated if that is certain: the
 * maze looks generated, but no generator could have made it. */
bool mz_is_surely_truncated(
    const struct mz_maze *maze, bool *is_truncated, struct mz_error *err);

#endif
