/* Squares, for mazes that have floors, wrap round or are woven. */
#include "maze/tiling.h"

static bool
step(const struct mz_graph *graph, struct mz_pos *cell, unsigned side,
    unsigned *back)
{
	(void)graph;
	*cell = mz_step(*cell, side);
	*back = mz_opposite(side);
	return true;
}

static void
outline(const struct mz_graph *graph, struct mz_pos cell,
    struct mz_cell_outline *out)
{
	const double x = cell.x, y = cell.y;

	(void)graph;
	*out = (struct mz_cell_outline){ .centre = { x + 0.5, y + 0.5 },
		.corners = { { x, y }, { x + 1, y }, { x + 1, y + 1 },
		    { x, y + 1 } },
		.sides = { MZ_NORTH, MZ_EAST, MZ_SOUTH, MZ_WEST },
		.count = MZ_DIRS };
}

#define SHARED_FIELDS \
	.side_count = MZ_DIRS, .side_names = { "N", "E", "S", "W" }, \
	.step = step, .outline = outline, .aspect = 1

const struct mz_tiling mz_square_tiling = {
	.name = "square",
	.about = "squares",
	.traits = MZ_HAS_SQUARES,
	.unit = 1,
	.text_unit = { 4, 4 },
	.wrap_period = { 1, 1 },
	SHARED_FIELDS,
};

const struct mz_tiling mz_weave_tiling = {
	.name = "weave",
	.about = "squares, with passages that pass under others",
	.traits = MZ_HAS_SQUARES | MZ_HAS_CROSSINGS,
	.unit = 1.4,
	.text_unit = { 6, 6 },
	SHARED_FIELDS,
};
