/* recipe.h: turns maze-gen's arguments into a recipe, at any size. */
#ifndef MAZE_GEN_RECIPE_H
#define MAZE_GEN_RECIPE_H

#include "cli/run.h"
#include "gen/traits.h"
#include "options.h"

/* A size and a hardening, and how their sample mazes came out for some level.
 */
struct trial {
	double hardening;
	double hits;   /* the share of the samples that have the level */
	double effort; /* their mean */
	double width;
};

/* Set the first two fields, and zero the rest. */
struct builder {
	struct cli_run *run;
	const struct gen_args *args;
	struct mz_recipe recipe;
	struct mz_traits traits;

	/* This is args->generation, but for a size that was chosen here. */
	struct cli_generation generation;
	struct mz_preset preset;
	struct mz_place goal; /* the default one, with a picture */

	/* Each is zeroed unless it is used. The mask is that of --mask, --shape
	 * or
	 * --text, and makes the shape or the layout. */
	struct mz_grid mask, picture, shape;
	struct mz_graph layout;
	struct mz_mask_repair repair;
	struct mz_sink outline;

	/* For each level, what was chosen, or zeros if nothing has been yet. */
	struct trial choices[MZ_HIGHEST_LEVEL + 1];
};

/* recipe.c. This reads any mask or picture, and makes the recipe. Free the
 * builder whether or not it succeeds. */
bool make_recipe(struct builder *builder);

/* Makes the recipe again, as if this preset had been named. */
bool resize_recipe(struct builder *builder, double width, double height);
void free_builder(struct builder *builder);

/* level.c. Sets the recipe's level, and chooses its hardening and any size that
 * was not given to suit that. It fails with MZ_NO_MATCH if none does. */
bool choose_for_level(struct builder *builder, unsigned level);
unsigned level_in_batch(struct mz_range levels, uint64_t index, uint64_t count);

#endif
