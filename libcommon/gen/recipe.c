/* The preset sizes, and the rules for which parts of a recipe go together. */
#include "gen/recipe.h"

#include "base/bounds.h"

const struct mz_preset mz_presets[] = {
	{ "easy", "6 by 6 cells", 6, 6 },
	{ "normal", "9 by 11 cells", 9, 11 },
	{ "hard", "16 by 20 cells", 16, 20 },
	{ 0 },
};

/* Returns what the recipe asks for that the carver cannot do, or NULL. The
 * words follow "cannot"; with a layout, "carve " still needs the grid's name.
 */
static const char *
find_unsupported(const struct mz_carver *carver, const struct mz_recipe *recipe)
{
	if (recipe->layout != NULL && carver->carve_graph == NULL)
		return "carve ";
	if (recipe->shape != NULL && !(carver->traits & MZ_FOLLOWS_MASK))
		return "follow a mask";
	if (recipe->bias != NULL && !(carver->traits & MZ_WALKS))
		return "take --bias or --straight, since it does not walk";
	if (recipe->locking != MZ_NEVER_LOCK && carver->traits & MZ_CAVERN)
		return "hold a locked quest, since it has no corridors for "
		       "doors";
	if (recipe->symmetry != MZ_NO_SYMMETRY && carver->traits & MZ_ONE_PATH)
		return "be symmetric";
	return NULL;
}

/* A refusal lists the carvers that would do. */
static bool
check_carver(const struct mz_recipe *recipe, struct mz_error *err)
{
	const char *unsupported = find_unsupported(recipe->carver, recipe);
	const char *prefix = ": use";

	if (unsupported == NULL)
		return true;
	mz_fail(err, MZ_USAGE, "the %s carver cannot %s", recipe->carver->name,
	    unsupported);
	if (recipe->layout != NULL && recipe->carver->carve_graph == NULL)
		mz_put_grid_kind(&err->message, recipe->layout);
	for (const struct mz_carver *carver = mz_carvers; carver->name != NULL;
	     carver++) {
		if (find_unsupported(carver, recipe) == NULL) {
			mz_putf(&err->message, "%s %s", prefix, carver->name);
			prefix = ",";
		}
	}
	return false;
}

/* Returns the words for a part of the recipe that needs squares, or NULL. */
static const char *
needs_squares(const struct mz_recipe *recipe)
{
	if (recipe->rooms > 0)
		return "rooms need";
	if (recipe->quest_stages > 0)
		return "a quest needs";
	return recipe->symmetry != MZ_NO_SYMMETRY ? "--symmetry needs" : NULL;
}

bool
mz_recipe_check(const struct mz_recipe *recipe, struct mz_error *err)
{
	if ((uint64_t)recipe->width * recipe->height > MZ_MAX_CELLS)
		return mz_fail(err, MZ_USAGE,
		    "a maze of %lu by %lu cells is larger than " MZ_CELLS_LIMIT,
		    (unsigned long)recipe->width,
		    (unsigned long)recipe->height);
	if (recipe->symmetry != MZ_NO_SYMMETRY &&
	    recipe->locking != MZ_NEVER_LOCK)
		return mz_fail(err, MZ_USAGE,
		    "--locked builds walls of its own, and does not go with "
		    "--symmetry");
	if (recipe->layout != NULL && needs_squares(recipe) != NULL) {
		mz_fail(err, MZ_USAGE,
		    "%s a plain square maze, and this one is on ",
		    needs_squares(recipe));
		mz_put_grid_kind(&err->message, recipe->layout);
		return false;
	}
	return check_carver(recipe, err);
}

bool
mz_recipe_can_lock(const struct mz_recipe *recipe)
{
	struct mz_recipe locked = *recipe;
	struct mz_error ignored = { 0 };
	bool ok;

	locked.locking = MZ_ALWAYS_LOCK;
	ok = mz_recipe_check(&locked, &ignored);
	mz_error_clear(&ignored);
	return ok;
}
