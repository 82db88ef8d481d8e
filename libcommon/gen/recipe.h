/* gen/recipe.h: everything that decides a maze, except for its seed. */
#ifndef MZ_GEN_RECIPE_H
#define MZ_GEN_RECIPE_H

#include "base/seeder.h"
#include "gen/carver.h"
#include "maze/chosen_ends.h"

/* When passages are walled up so that none of a quest's doors can be
 * bypassed. In a graph, where py_maze has no quest to match, they always are.
 */
enum mz_locking { MZ_NEVER_LOCK, MZ_LOCK_IF_BYPASSED, MZ_ALWAYS_LOCK };

struct mz_recipe {
	uint32_t width, height; /* in cells */
	const struct mz_carver *carver;
	const struct mz_bias *bias; /* NULL for none */
	enum mz_symmetry symmetry;
	const struct mz_grid *shape; /* NULL for the whole rectangle */
	struct mz_text outline;	     /* empty, or as in MZ_OUTLINE_NOTE */

	/* For a maze on a graph, its cells with every side closed. Otherwise
	 * NULL. */
	const struct mz_graph *layout;
	double crossings; /* the share of those that would fit */

	/* If this is set, the default start is at the left of across[0], and
	 * the default goal at the right of across[1]. Those are columns and
	 * rows of cells. */
	bool runs_across;
	struct mz_pos across[2];

	struct mz_chosen_ends ends;
	double hardening;	       /* from 0 for none to 1 */
	const struct mz_grid *picture; /* for the route to fill in, or NULL */
	unsigned
	    level; /* if not 0, the seed's first maze of this level is made */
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

struct mz_preset {
	const char *name, *about;
	uint32_t width, height;
};

extern const struct mz_preset mz_presets[];
#define MZ_DEFAULT_PRESET (&mz_presets[1])

/* Refuses, as a usage error, a recipe that no seed could make. */
bool mz_recipe_check(const struct mz_recipe *recipe, struct mz_error *err);

#endif
