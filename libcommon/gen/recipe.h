/* gen/recipe.h: all that decides a maze but its seed. */
#ifndef MZ_GEN_RECIPE_H
#define MZ_GEN_RECIPE_H

#include "base/seeder.h"
#include "gen/carver.h"
#include "maze/chosen_ends.h"

/* When a quest gets walls of its own, so that every door is needed. */
enum mz_locking { MZ_NEVER_LOCK, MZ_LOCK_IF_BYPASSED, MZ_ALWAYS_LOCK };

struct mz_recipe {
	uint32_t width, height; /* in cells */
	const struct mz_carver *carver;
	const struct mz_bias *bias; /* NULL for the usual draws */
	enum mz_symmetry symmetry;
	const struct mz_grid *shape; /* NULL for the whole rectangle */

	/* Unless this is NULL, it has the cells of a maze with a graph. */
	const struct mz_graph *layout;
	double crossings; /* the share of those that would fit */

	/* If this is set, the usual start is at the left of the first of these
	 * cells, and the usual goal at the right of the second. */
	bool runs_across;
	struct mz_pos across[2];

	struct mz_chosen_ends ends;
	uint64_t rooms;
	double braid;
	uint64_t pickups;
	unsigned quest_stages; /* 0 for no quest */
	enum mz_locking locking;

	/* Unless this is NULL, the carving is recorded here. It changes no
	 * draw. */
	struct mz_trace *trace;

	struct mz_seeder *seeder; /* NULL, or one that speeds up a batch */
};

#endif
