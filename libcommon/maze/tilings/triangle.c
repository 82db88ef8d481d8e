/* Triangles, which point up where X + Y is even. The unit is a side. */
#include "maze/tiling.h"

#define ROW_HEIGHT 0.8660254037844386

static bool
points_up(struct mz_pos cell)
{
	return (cell.x + cell.y) % 2 == 0;
}

static bool
step(const struct mz_graph *graph, struct mz_pos *cell, unsigned side,
    unsigned *back)
{
	(void)graph;
	if (side == (points_up(*cell) ? MZ_NORTH : MZ_SOUTH))
		return false;
	*cell = mz_step(*cell, side);
	*back = mz_opposite(side);
	return true;
}

static void
outline(const struct mz_graph *graph, struct mz_pos cell,
    struct mz_cell_outline *out)
{
	const double x = (cell.x + 1) / 2.0;
	const double top = cell.y * ROW_HEIGHT,
		     bottom = (cell.y + 1) * ROW_HEIGHT;

	(void)graph;
	if (points_up(cell))
		*out = (struct mz_cell_outline){ .centre = { x,
						     bottom - ROW_HEIGHT / 3 },
			.corners = { { x, top }, { x + 0.5, bottom },
			    { x - 0.5, bottom } },
			.sides = { MZ_EAST, MZ_SOUTH, MZ_WEST },
			.count = 3 };
	else
		*out = (struct mz_cell_outline){ .centre = { x,
						     top + ROW_HEIGHT / 3 },
			.corners = { { x - 0.5, top }, { x + 0.5, top },
			    { x, bottom } },
			.sides = { MZ_NORTH, MZ_EAST, MZ_WEST },
			.count = 3 };
}

/* The top row of a shape must begin with a cell that points up, which may take
 * an empty column on the left. */
static uint32_t
shift_for(uint32_t side)
{
	return 1 - side % 2;
}

static bool
fit_shape(enum mz_figure_shape shape, uint32_t side, struct mz_pos *size)
{
	size->y = shape == MZ_HEXAGON ? 2 * side : side;
	size->x = 2 * size->y - 1 + shift_for(side);
	return shape == MZ_HEXAGON || shape == MZ_TRIANGULAR;
}

/* The row `side - 1` is the longest, and in a hexagon so is the next. */
static bool
is_in_shape(enum mz_figure_shape shape, uint32_t side, struct mz_pos cell)
{
	const uint32_t longest = (shape == MZ_HEXAGON ? 4 : 2) * side - 1;
	const uint32_t indent =
	    cell.y < side ? side - 1 - cell.y : cell.y - side;
	const uint32_t x = cell.x - shift_for(side);

	return x >= indent && x < longest - indent;
}

const struct mz_tiling mz_triangle_tiling = {
	.name = "triangle",
	.about = "triangles",
	.side_count = MZ_DIRS,
	.side_names = { "N", "E", "S", "W" },
	.step = step,
	.outline = outline,
	.room_shape = MZ_ROOM_OF_TRIANGLES,
	.aspect = 0.5 / ROW_HEIGHT,
	.unit = 1.8,
	.text_unit = { 10, 8 / ROW_HEIGHT },
	.wrap_period = { 2, 2 },
	.fit_shape = fit_shape,
	.is_in_shape = is_in_shape,
};
