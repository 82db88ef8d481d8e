/* Hexagons with a corner at the top. Odd rows sit half a cell to the right. The
 * unit is a cell's width. */
#include "maze/tiling.h"

#include <stdlib.h>

enum { NE, E, SE, SW, W, NW, SIDES };

#define ROW_HEIGHT 0.8660254037844386

static bool
step(const struct mz_graph *graph, struct mz_pos *cell, unsigned side,
    unsigned *back)
{
	static const int32_t across[2][SIDES] = { { 0, 1, 0, -1, -1, -1 },
		{ 1, 1, 1, 0, -1, 0 } };
	static const int32_t down[SIDES] = { -1, 0, 1, 1, 0, -1 };

	(void)graph;
	cell->x += (uint32_t)across[cell->y % 2][side];
	cell->y += (uint32_t)down[side];
	*back = side < SW ? side + SW : side - SW;
	return true;
}

static void
outline(const struct mz_graph *graph, struct mz_pos cell,
    struct mz_cell_outline *out)
{
	const double third = ROW_HEIGHT / 3;
	const double x = cell.x + (cell.y % 2 == 1 ? 1 : 0.5);
	const double y = (3.0 * cell.y + 2) * third;

	(void)graph;
	*out = (struct mz_cell_outline){ .centre = { x, y },
		.corners = { { x, y - 2 * third }, { x + 0.5, y - third },
		    { x + 0.5, y + third }, { x, y + 2 * third },
		    { x - 0.5, y + third }, { x - 0.5, y - third } },
		.sides = { NE, E, SE, SW, W, NW },
		.count = SIDES };
}

static bool
fit_shape(enum mz_figure_shape shape, uint32_t side, struct mz_pos *size)
{
	size->x = size->y = shape == MZ_HEXAGON ? 2 * side - 1 : side;
	return shape == MZ_HEXAGON || shape == MZ_TRIANGULAR;
}

/* The row `side - 1` is the longest, and each other is a cell shorter than the
 * next. Distances across are in half cells. */
static bool
is_in_shape(enum mz_figure_shape shape, uint32_t side, struct mz_pos cell)
{
	const int64_t longest = side - 1;
	const int64_t half = shape == MZ_HEXAGON ? 2 * longest : longest;
	const int64_t across =
	    2 * (int64_t)cell.x + cell.y % 2 - longest % 2 - half;
	const int64_t down = cell.y - longest;

	return llabs(across) + llabs(down) <= half;
}

const struct mz_tiling mz_hex_tiling = {
	.name = "hex",
	.about = "hexagons",
	.side_count = SIDES,
	.side_names = { "NE", "E", "SE", "SW", "W", "NW" },
	.step = step,
	.outline = outline,
	.room_shape = MZ_ROOM_OF_HEXAGONS,
	.aspect = 1 / ROW_HEIGHT,
	.unit = 1.3,
	.text_unit = { 6, 6 / ROW_HEIGHT },
	.wrap_period = { 1, 2 },
	.fit_shape = fit_shape,
	.is_in_shape = is_in_shape,
};
