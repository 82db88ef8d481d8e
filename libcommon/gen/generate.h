/* gen/generate.h: a recipe and a seed make one maze. */
#ifndef MZ_GEN_GENERATE_H
#define MZ_GEN_GENERATE_H

#include "base/seeder.h"
#include "gen/carver.h"
#include "maze/chosen_ends.h"

/* All that decides a maze but its seed. */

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

struct mz_preset {
	const char *name, *about;
	uint32_t width, height;
};

extern const struct mz_preset mz_presets[];
#define MZ_USUAL_PRESET (&mz_presets[1])

/* Whether walls can be added for a quest. */
bool mz_recipe_can_lock(const struct mz_recipe *recipe);

/* Refuses, as a usage error, a recipe that no seed could make. */
bool mz_recipe_check(const struct mz_recipe *recipe, struct mz_error *err);

/* Fills in a maze that holds only its seed. *bypassed says whether the
 * original's quest has a needless door, even if a locked one took its place.
 *
 * One generator serves the carver, rooms, braid, pickups and quest, in that
 * order. A locked quest moves walls, and so comes before the pickups. */
bool mz_generate(const struct mz_recipe *recipe, struct mz_maze *maze,
    bool *bypassed, struct mz_progress *progress, struct mz_error *err);

/* Whether nothing in the recipe needs the whole maze at once. */
bool mz_recipe_streams(const struct mz_recipe *recipe);

/* For such a recipe, hands the same maze over row by row. Before the first row
 * the maze has its size and ends, and is marked as streamed. */
bool mz_generate_rows(const struct mz_recipe *recipe, struct mz_maze *maze,
    const struct mz_row_sink *sink, struct mz_progress *progress,
    struct mz_error *err);

#endif
