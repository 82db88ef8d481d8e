#include "gen/generate.h"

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
check_row(struct mz_trait_row row, unsigned asked, const char *grid,
    struct mz_error *err)
{
	const unsigned refused = row.refuses & asked;
	const char *before = ": use";
	struct mz_trait_row other;

	if (refused == 0)
		return true;
	mz_fail(err, MZ_USAGE, "%s%s%s does not go with %s", row.option,
	    *row.value != '\0' ? " " : "", row.value,
	    features[mz_lowest_bit(refused)].option);
	if (refused & BIT(GRID))
		mz_putf(&err->message, " %s", grid);
	for (size_t i = MZ_FEATURES;
	     (other = mz_trait_row_at(i)).option != NULL; i++) {
		if (strcmp(other.option, row.option) == 0 &&
		    !(other.refuses & asked)) {
			mz_putf(&err->message, "%s %s", before, other.value);
			before = ",";
		}
	}
	return false;
}

bool
mz_check_traits(struct mz_traits traits, struct mz_error *err)
{
	const char *grid = traits.tiling->name;
	unsigned asked = traits.tiling != &mz_square_tiling ? BIT(GRID) : 0;

	for (unsigned i = 0; i < MZ_FEATURES; i++)
		asked |= (unsigned)traits.has[i] << i;
	for (unsigned i = 0; i < MZ_FEATURES; i++)
		if (traits.has[i] && !check_row(features[i], asked, grid, err))
			return false;
	return check_row(row_of_tiling(traits.tiling), asked, grid, err) &&
	    check_row(row_of_carver(traits.carver), asked, grid, err);
}

bool
mz_recipe_check(const struct mz_recipe *recipe, struct mz_error *err)
{
	const struct mz_graph *layout = recipe->layout;
	struct mz_traits traits = { recipe->carver, &mz_square_tiling, { 0 } };

	if ((uint64_t)recipe->width * recipe->height > MZ_MAX_CELLS)
		return mz_fail(err, MZ_USAGE,
		    "a maze of %lu by %lu cells is larger than " MZ_CELLS_LIMIT,
		    (unsigned long)recipe->width,
		    (unsigned long)recipe->height);
	traits.has[MZ_FEATURE_MASK] = recipe->shape != NULL;
	traits.has[MZ_FEATURE_SYMMETRY] = recipe->symmetry != MZ_NO_SYMMETRY;
	traits.has[MZ_FEATURE_BIAS] = recipe->bias != NULL;
	if (layout != NULL) {
		traits.tiling = layout->tiling;
		traits.has[MZ_FEATURE_WRAP] = layout->wrap != MZ_NO_WRAP;
		traits.has[MZ_FEATURE_FLOORS] = layout->floors > 1;
	}
	return mz_check_traits(traits, err);
}
