/* The preset sizes, and the check that a recipe can be made. */
#include "gen/recipe.h"

#include "base/bounds.h"
#include "gen/traits.h"

const struct mz_preset mz_presets[] = {
	{ "easy", "6 by 6 cells", 6, 6 },
	{ "normal", "9 by 11 cells", 9, 11 },
	{ "hard", "16 by 20 cells", 16, 20 },
	{ 0 },
};

static struct mz_traits
traits_of(const struct mz_recipe *recipe)
{
	const struct mz_graph *layout = recipe->layout;
	struct mz_traits traits = { recipe->carver, &mz_square_tiling,
		(unsigned)(recipe->shape != NULL) << MZ_FEATURE_MASK |
		    (unsigned)(recipe->symmetry != MZ_NO_SYMMETRY)
			<< MZ_FEATURE_SYMMETRY |
		    (unsigned)(recipe->bias != NULL) << MZ_FEATURE_BIAS };

	if (layout != NULL) {
		traits.tiling = layout->tiling;
		traits.features |=
		    layout->wrap != MZ_NO_WRAP ? 1U << MZ_FEATURE_WRAP : 0;
		traits.features |=
		    layout->floors > 1 ? 1U << MZ_FEATURE_FLOORS : 0;
	}
	return traits;
}

bool
mz_recipe_check(const struct mz_recipe *recipe, struct mz_error *err)
{
	if ((uint64_t)recipe->width * recipe->height > MZ_MAX_CELLS)
		return mz_fail(err, MZ_USAGE,
		    "a maze of %lu by %lu cells is larger than " MZ_CELLS_LIMIT,
		    (unsigned long)recipe->width,
		    (unsigned long)recipe->height);
	return mz_check_traits(traits_of(recipe), err);
}
