/* gen/traits.h: the one table of what goes with what in a new maze. */
#ifndef MZ_GEN_TRAITS_H
#define MZ_GEN_TRAITS_H

#include "gen/generate.h"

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
