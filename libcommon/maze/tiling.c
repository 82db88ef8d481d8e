#include "maze/tiling.h"

const struct mz_tiling *const mz_tilings[] = { &mz_square_tiling,
	&mz_hex_tiling, &mz_triangle_tiling, &mz_octagon_tiling,
	&mz_cairo_tiling, &mz_voronoi_tiling, &mz_polar_tiling,
	&mz_weave_tiling, NULL };

const struct mz_tiling *
mz_find_tiling(struct mz_text name)
{
	size_t i = 0;

	while (mz_tilings[i] != NULL && !mz_text_is(name, mz_tilings[i]->name))
		i++;
	return mz_tilings[i];
}

const char *
mz_tiling_article(const struct mz_tiling *tiling)
{
	return strchr("aeiou", tiling->name[0]) != NULL ? "an" : "a";
}
