#include "gen/design/design.h"

#include "gen/design/net.h"

bool
mz_design(struct mz_maze *maze, const struct mz_recipe *recipe,
    const uint16_t *sides, struct mz_random *random, struct mz_error *err)
{
	struct mz_net net = { .maze = maze, .random = random, .err = err };
	bool ok;

	if (recipe->hardening == 0 && recipe->picture == NULL)
		return true;
	maze->reveals_picture = recipe->picture != NULL;
	ok = mz_net_init(&net, sides) &&
	    (recipe->picture != NULL ? mz_reveal(&net, recipe->picture) :
				       mz_harden(&net, recipe->hardening));
	if (ok)
		mz_net_apply(&net);
	mz_net_free(&net);
	return ok;
}
