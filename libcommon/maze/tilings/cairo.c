/* The Cairo pentagons. Each has the four sides of a square, and one more. */
#include "maze/tilings/quads.h"

/* This gives each pentagon two right angles, and three of 120 degrees. */
#define REACH 0.21132486540518713

static enum mz_diagonal
diagonal_of(const struct mz_graph *graph, struct mz_pos quad)
{
	(void)graph;
	if ((quad.x + quad.y) % 2 == 0)
		return MZ_NO_DIAGONAL;
	return quad.x % 2 == 1 ? MZ_FALLING : MZ_RISING;
}

const struct mz_tiling mz_cairo_tiling = {
	.name = "cairo",
	.about = "pentagons, as in the pavements of Cairo",
	MZ_QUAD_TILING,
	.quads = { .diagonal = diagonal_of, .reach = REACH },
	.unit = 1.3,
	.text_unit = { 8, 8 },
};
