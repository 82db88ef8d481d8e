/* The recipe for a maze with --mask. */
#ifndef MAZE_GEN_MASKED_H
#define MAZE_GEN_MASKED_H

#include "cli/mazes.h"

/* As cli_recipe(), but reads the mask and takes the size from it. The recipe
 * points to the shape, which the caller frees either way. */
bool masked_recipe(
    struct cli_run *run, struct mz_recipe *recipe, struct mz_grid *shape);

#endif
