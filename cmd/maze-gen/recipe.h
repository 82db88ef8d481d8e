/* recipe.h: turns maze-gen's arguments into a recipe. */
#ifndef MAZE_GEN_RECIPE_H
#define MAZE_GEN_RECIPE_H

#include "cli/run.h"
#include "options.h"

/* What a recipe points to. It starts out zeroed. */
struct recipe_parts {
	struct mz_grid shape;
	struct mz_graph layout;
};

/* With --mask, this reads the mask and takes the size from it. Free the parts
 * whether or not this succeeds. */
bool make_recipe(struct cli_run *run, const struct gen_args *args,
    struct mz_recipe *recipe, struct recipe_parts *parts);
void free_recipe_parts(struct recipe_parts *parts);

#endif
