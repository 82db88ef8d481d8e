/* stencil.h: the mask that --mask, --shape or --text stands for. */
#ifndef MAZE_GEN_STENCIL_H
#define MAZE_GEN_STENCIL_H

#include "cli/run.h"
#include "options.h"

/* Starts out zeroed. */
struct stencil {
	struct mz_grid mask;
	struct mz_grid silhouette; /* of an image, to fall back on */
	struct mz_mending mending;
	uint64_t text_rows; /* the height in cells that suits a text, or 0 */
};

/* Refuses options that do not go together. */
bool check_stencil_options(const struct gen_args *args, struct mz_error *err);

/* Makes the mask of --text. */
bool letter_stencil(
    struct cli_run *run, const struct gen_args *args, struct stencil *stencil);

/* Returns the sides that the user gave, or else the height that suits a text.
 * A side is 0 if it is still to be chosen. */
struct cli_size stencil_size(
    const struct stencil *stencil, const struct cli_making *making);

/* Settles which mask is meant, now that it is to have so many cells. */
bool choose_mask(struct stencil *stencil, const struct gen_args *args,
    struct mz_pos size, struct mz_error *err);

/* Makes a text's route run from its first letter to its last. */
void run_across_text(struct mz_recipe *recipe, const char *text);

/* Says what was done to a user's mask. */
void tell_of_mending(struct cli_run *run, const struct mz_mending *mending);

void free_stencil(struct stencil *stencil);

#endif
