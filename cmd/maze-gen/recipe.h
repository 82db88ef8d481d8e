/* recipe.h: turns maze-gen's arguments into a recipe. */
#ifndef MAZE_GEN_RECIPE_H
#define MAZE_GEN_RECIPE_H

#include "cli/run.h"
#include "options.h"

/* With --mask, this reads the mask and takes the size from it. The recipe then
 * points to the shape, which the caller frees whether or not this succeeds. */
bool make_recipe(struct cli_run *run, const struct gen_args *args,
    struct mz_recipe *recipe, struct mz_grid *shape);

#endif
