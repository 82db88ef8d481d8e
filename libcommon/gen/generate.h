/* gen/generate.h: a recipe and a seed make one maze. */
#ifndef MZ_GEN_GENERATE_H
#define MZ_GEN_GENERATE_H

#include "base/random.h"
#include "gen/carver.h"
#include "maze/chosen_ends.h"

/* When passages are walled up so that none of a quest's doors can be
 * bypassed. In a graph, where py_maze has no quest to match, they always are.
 */
enum mz_locking { MZ_NEVER_LOCK, MZ_LOCK_IF_BYPASSED, MZ_ALWAYS_LOCK };

/* Everything that decides a maze, except for its seed. */
struct mz_recipe {
	uint32_t width, height; /* in cells */
	const struct mz_carver *carver;
	const struct mz_bias *bias; /* NULL for none */
	enum mz_symmetry symmetry;
	const struct mz_grid *shape; /* NULL for the whole rectangle */
	struct mz_text outline;	     /* empty, or as in MZ_OUTLINE_NOTE */

	/* The cells of a maze on a graph, with every side closed, or NULL. */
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
	unsigned level; /* if not 0, the seed's first maze of it is made */
	uint64_t rooms;
	double braid;
	uint64_t pickups;
	unsigned quest_stages; /* 0 for no quest */
	enum mz_locking locking;

	struct mz_trace *trace;	  /* or NULL; recording changes no draw */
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

/* For a recipe in the shape of a text with `lines` lines, puts the default
 * start at the first letter and the default goal at the last. */
void mz_run_across_text(struct mz_recipe *recipe, uint32_t lines);

/* Fills in a maze that holds only its seed and notes. *bypassed says whether
 * the quest that py_maze would make has a door that can be walked round, even
 * if a locked quest took its place.
 *
 * One generator serves the carver, any design, rooms, braid, pickups and quest,
 * in that order. A locked quest adds walls, and so comes before the pickups. */
bool mz_generate(const struct mz_recipe *recipe, struct mz_maze *maze,
    bool *bypassed, struct mz_progress *progress, struct mz_error *err);

/* Whether the maze can be made a row at a time, never whole in memory. */
bool mz_recipe_streams(const struct mz_recipe *recipe);

/* For such a recipe, hands the same maze over row by row. Before the first row
 * the maze has its size and ends, and is marked as streamed. */
bool mz_generate_rows(const struct mz_recipe *recipe, struct mz_maze *maze,
    const struct mz_row_sink *sink, struct mz_progress *progress,
    struct mz_error *err);

/* traits.c: the one table of what goes with what in a new maze. */

/* The table's columns. Pickups and quests go with everything. */
enum mz_feature {
	MZ_FEATURE_GRID, /* any but the square */
	MZ_FEATURE_FLOORS,
	MZ_FEATURE_WRAP,
	MZ_FEATURE_MASK,
	MZ_FEATURE_SHAPE,
	MZ_FEATURE_TEXT,
	MZ_FEATURE_SYMMETRY,
	MZ_FEATURE_BIAS,
	MZ_FEATURE_HARDEN,
	MZ_FEATURE_REVEAL,
	MZ_FEATURE_LOOPS, /* a braid or rooms */
	MZ_FEATURE_LEVEL,
	MZ_FEATURES
};

/* A row is a feature, a grid or a carver, and is named by its option. */
struct mz_trait_row {
	const char *option, *value;
	unsigned refuses; /* a bit for each feature */
};

/* The features come first, in order. After the last row, `option` is NULL. */
struct mz_trait_row mz_trait_row_at(size_t index);

/* What a maze is asked to have. */
struct mz_traits {
	const struct mz_carver *carver;
	const struct mz_tiling *tiling;
	bool has[MZ_FEATURES]; /* MZ_FEATURE_GRID follows from the tiling */
};

/* Refuses, as a usage error, what the table does not allow. The message lists
 * the grids or carvers that would do. */
bool mz_check_traits(struct mz_traits asked, struct mz_error *err);

#endif
