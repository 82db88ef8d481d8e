/* recipe.h: turns maze-gen's arguments into a recipe, at any size. */
#ifndef MAZE_GEN_RECIPE_H
#define MAZE_GEN_RECIPE_H

#include "cli/run.h"
#include "gen/generate.h"
#include "options.h"

/* A size and a hardening, and how their samples came out for some level. */
struct trial {
	double hardening;
	double hits;   /* the share of the samples that have the level */
	double effort; /* their mean */
	double width;
};

/* Set the first three fields, and zero the rest. */
struct builder {
	struct cli_run *run;
	struct mz_error *err; /* the run's */
	const struct gen_args *args;
	struct mz_recipe recipe;
	struct mz_traits traits;

	/* This is args->generation, but for a size that was chosen here. */
	struct cli_generation generation;
	struct mz_preset preset;
	struct mz_place goal; /* the default one, with a picture */

	/* Each is zeroed unless it is used. The mask is that of --mask,
	 * --shape or --text, and makes the shape or the layout. */
	struct mz_grid mask, picture, shape;
	struct mz_graph layout;
	struct mz_mask_repair repair;
	struct mz_sink outline;

	/* For each level, what was chosen, or zeros if nothing has been yet. */
	struct trial choices[MZ_HIGHEST_LEVEL + 1];
};

static inline bool
has_rings(const struct builder *builder)
{
	return builder->traits.tiling->traits & MZ_HAS_RINGS;
}

static inline bool
has_a_side(struct cli_size size)
{
	return size.width > 0 || size.height > 0;
}

/* recipe.c. This reads any mask or picture, and makes the recipe. Free the
 * builder whether or not it succeeds. */
bool make_recipe(struct builder *builder);

/* Makes the recipe again, after another preset has been named. */
bool build_recipe(struct builder *builder);
void free_builder(struct builder *builder);

/* size.c. This goes on as if a preset of this size had been named. */
void name_preset(struct builder *builder, double width, double height);

/* Names a preset that has room for the strokes of the picture. */
void size_for_picture(struct builder *builder);

/* Chooses the size of a square maze in a mask. A side that was not asked for
 * keeps the mask's proportions. */
bool size_for_mask(const struct builder *builder, struct cli_size *size);

/* Whether the shape is a hexagon or triangle that the tiling forms exactly. */
bool is_regular_shape(const struct builder *builder);

/* Chooses the size of a graph, and lays out its cells inside any mask. */
bool make_layout(struct builder *builder);

/* level.c. Sets the recipe's level, and chooses its hardening and any size that
 * was not given to suit that. It fails with MZ_NO_MATCH if none does. */
bool choose_for_level(struct builder *builder, unsigned level);

/* Returns the level of the candidate that the batch has just begun. */
unsigned level_in_batch(struct mz_range levels, const struct mz_batch *batch);

#endif
