#include "gen/traits.h"

#include <string.h>

#define BIT(name) (1U << MZ_FEATURE_##name)
#define GRAPH (BIT(GRID) | BIT(FLOORS) | BIT(WRAP))
#define DESIGN (BIT(HARDEN) | BIT(REVEAL))
#define OUTLINE (BIT(MASK) | BIT(SHAPE) | BIT(TEXT))

/* A shape or a text leaves no edges to join, and a loop would let the route cut
 * a picture short. */
static const struct mz_trait_row features[MZ_FEATURES] = {
	[MZ_FEATURE_GRID] = { "--grid", "", BIT(SYMMETRY) },
	[MZ_FEATURE_FLOORS] = { "--floors", "", BIT(SYMMETRY) | BIT(REVEAL) },
	[MZ_FEATURE_WRAP] = { "--wrap", "",
	    BIT(SHAPE) | BIT(TEXT) | BIT(SYMMETRY) },
	[MZ_FEATURE_MASK] = { "--mask", "", BIT(SHAPE) | BIT(TEXT) },
	[MZ_FEATURE_SHAPE] = { "--shape", "",
	    BIT(WRAP) | BIT(MASK) | BIT(TEXT) },
	[MZ_FEATURE_TEXT] = { "--text", "",
	    BIT(WRAP) | BIT(MASK) | BIT(SHAPE) },
	[MZ_FEATURE_SYMMETRY] = { "--symmetry", "", GRAPH | DESIGN },
	[MZ_FEATURE_BIAS] = { "--bias or --straight", "", 0 },
	[MZ_FEATURE_HARDEN] = { "--harden", "", BIT(SYMMETRY) | BIT(REVEAL) },
	[MZ_FEATURE_REVEAL] = { "--reveal", "",
	    BIT(FLOORS) | BIT(SYMMETRY) | BIT(HARDEN) | BIT(LOOPS) |
		BIT(LEVEL) },
	[MZ_FEATURE_LOOPS] = { "--braid or --rooms", "", BIT(REVEAL) },
	[MZ_FEATURE_LEVEL] = { "--level", "", BIT(REVEAL) },
};

static struct mz_trait_row
row_of_tiling(const struct mz_tiling *tiling)
{
	return (struct mz_trait_row){ "--grid", tiling->name,
		(tiling->wrap_period.x == 0 ? BIT(WRAP) : 0) |
		    (tiling->traits & MZ_HAS_RINGS ? BIT(TEXT) : 0) |
		    (tiling->traits & MZ_HAS_CROSSINGS ? BIT(REVEAL) : 0) |
		    (tiling != &mz_square_tiling ? BIT(SYMMETRY) : 0) };
}

static struct mz_trait_row
row_of_carver(const struct mz_carver *carver)
{
	return (struct mz_trait_row){ "--algorithm", carver->name,
		(carver->carve_graph == NULL ? GRAPH : 0) |
		    (carver->traits & MZ_FOLLOWS_MASK ? 0 : OUTLINE) |
		    (carver->traits & MZ_WALKS ? 0 : BIT(BIAS)) |
		    (carver->traits & (MZ_ONE_PATH | MZ_CAVERN) ? DESIGN : 0) |
		    (carver->traits & MZ_ONE_PATH ? BIT(SYMMETRY) : 0) };
}

struct mz_trait_row
mz_trait_row_at(size_t index)
{
	if (index < MZ_FEATURES)
		return features[index];
	index -= MZ_FEATURES;
	for (size_t i = 0; mz_tilings[i] != NULL; i++)
		if (index-- == 0)
			return row_of_tiling(mz_tilings[i]);
	return mz_carvers[index].name != NULL ?
	    row_of_carver(&mz_carvers[index]) :
	    (struct mz_trait_row){ 0 };
}

static bool
check_row(struct mz_trait_row row, struct mz_traits asked, struct mz_error *err)
{
	const unsigned refused = row.refuses & asked.features;
	const char *before = ": use";
	struct mz_trait_row other;

	if (refused == 0)
		return true;
	mz_fail(err, MZ_USAGE, "%s%s%s does not go with %s", row.option,
	    *row.value != '\0' ? " " : "", row.value,
	    features[mz_lowest_bit(refused)].option);
	if (refused & BIT(GRID))
		mz_putf(&err->message, " %s", asked.tiling->name);
	for (size_t i = MZ_FEATURES;
	     (other = mz_trait_row_at(i)).option != NULL; i++) {
		if (strcmp(other.option, row.option) == 0 &&
		    !(other.refuses & asked.features)) {
			mz_putf(&err->message, "%s %s", before, other.value);
			before = ",";
		}
	}
	return false;
}

bool
mz_check_traits(struct mz_traits asked, struct mz_error *err)
{
	asked.features |= asked.tiling != &mz_square_tiling ? BIT(GRID) : 0;
	for (unsigned i = MZ_FEATURE_GRID + 1; i < MZ_FEATURES; i++)
		if (asked.features >> i & 1 &&
		    !check_row(features[i], asked, err))
			return false;
	return check_row(row_of_tiling(asked.tiling), asked, err) &&
	    check_row(row_of_carver(asked.carver), asked, err);
}
