/* Octagons where X + Y is even, and small squares between them. */
#include "maze/tilings/quads.h"

/* This makes the octagons regular. */
#define REACH 0.20710678118654752

static enum mz_diagonal
diagonal_of(const struct mz_graph *graph, struct mz_pos quad)
{
	(void)graph;
	return (quad.x + quad.y) % 2 == 0 ? MZ_FALLING : MZ_RISING;
}

const struct mz_tiling mz_octagon_tiling = {
	.name = "octagon",
	.about = "octagons, with small squares between them",
	MZ_QUAD_TILING,
	.quads = { .diagonal = diagonal_of, .reach = REACH },
	.unit = 1.5,
	.text_unit = { 8, 8 },
};
