/* A centre cell and rings around it. Y is the ring, and X runs clockwise from
 * the top. The unit is a ring's depth. */
#include "maze/graph.h"

/* The sides before IN lead out. The centre has all six, and any other cell has
 * one or two. */
enum { OUT1, OUT2, IN = 6, CW, CCW, SIDES };

#define TURN 6.283185307179586

uint32_t
mz_ring_size(uint32_t ring, uint32_t inner_size)
{
	return inner_size * (uint32_t)(TURN * ring / inner_size + 0.5);
}

/* Counts the sides that lead out of each cell of a ring. The outermost ring has
 * one, which is the outer wall. */
static uint32_t
outward_sides(const struct mz_graph *graph, uint32_t ring)
{
	if (ring + 1 == graph->height)
		return 1;
	if (ring == 0)
		return IN;
	return graph->ring_sizes[ring + 1] > graph->ring_sizes[ring] ? 2 : 1;
}

static bool
step(const struct mz_graph *graph, struct mz_pos *cell, unsigned side,
    unsigned *back)
{
	const uint32_t size = graph->ring_sizes[cell->y];
	uint32_t count;

	if (side < IN) {
		count = outward_sides(graph, cell->y);
		*cell = (struct mz_pos){ cell->x * count + side, cell->y + 1 };
		*back = IN;
		return side < count;
	}
	if (cell->y == 0)
		return false;
	if (side == IN) {
		count = outward_sides(graph, --cell->y);
		*back = cell->x % count;
		cell->x /= count;
	} else if (side == CW) {
		cell->x = cell->x + 1 == size ? 0 : cell->x + 1;
		*back = CCW;
	} else {
		cell->x = (cell->x == 0 ? size : cell->x) - 1;
		*back = CW;
	}
	return true;
}

/* These two sum Taylor series, for an angle of up to an eighth of a turn. The
 * sines of C libraries differ in their last places, and so are not used. */
static double
sine_of(double angle)
{
	const double square = angle * angle;
	double sum = 1 / 362880.0;

	sum = sum * square - 1 / 5040.0;
	sum = sum * square + 1 / 120.0;
	sum = sum * square - 1 / 6.0;
	return (sum * square + 1) * angle;
}

static double
cosine_of(double angle)
{
	const double square = angle * angle;
	double sum = -1 / 3628800.0;

	sum = sum * square + 1 / 40320.0;
	sum = sum * square - 1 / 720.0;
	sum = sum * square + 1 / 24.0;
	sum = sum * square - 1 / 2.0;
	return sum * square + 1;
}

/* Returns the direction that is part / whole of a turn clockwise from the top.
 * Its angle is measured from the nearest quarter turn. */
static struct mz_point
direction_at(uint64_t part, uint64_t whole)
{
	const uint64_t quarter = (8 * part + whole) / (2 * whole);
	const double angle = TURN *
	    ((double)(4 * part) - (double)(quarter * whole)) /
	    (double)(4 * whole);
	const double sine = sine_of(angle), cosine = cosine_of(angle);
	const struct mz_point turned[] = { { sine, -cosine }, { cosine, sine },
		{ -sine, cosine }, { -cosine, -sine } };

	return turned[quarter % 4];
}

static void
add_corner(struct mz_cell_outline *out, struct mz_point way, uint32_t radius,
    unsigned side)
{
	out->arcs |= (unsigned)(side <= IN) << out->count;
	out->corners[out->count] = mz_along(out->arc_centre, way, radius);
	out->sides[out->count++] = (uint8_t)side;
}

static void
outline(const struct mz_graph *graph, struct mz_pos cell,
    struct mz_cell_outline *out)
{
	const uint64_t size = graph->ring_sizes[cell.y];
	const struct mz_point first = direction_at(cell.x, size),
			      middle = direction_at(2 * cell.x + 1, 2 * size),
			      last = direction_at(cell.x + 1, size);

	out->count = out->arcs = 0;
	out->centre = out->arc_centre =
	    (struct mz_point){ graph->height, graph->height };
	if (cell.y == 0) {
		for (unsigned side = OUT1; side < IN; side++)
			add_corner(out, direction_at(side, IN), 1, side);
		return;
	}
	out->centre = mz_along(out->arc_centre, middle, cell.y + 0.5);
	add_corner(out, first, cell.y + 1, OUT1);
	if (outward_sides(graph, cell.y) == 2)
		add_corner(out, middle, cell.y + 1, OUT2);
	add_corner(out, last, cell.y + 1, CW);
	add_corner(out, last, cell.y, IN);
	add_corner(out, first, cell.y, CCW);
}

const struct mz_tiling mz_polar_tiling = {
	.name = "polar",
	.about = "rings around a centre",
	.traits = MZ_HAS_RINGS,
	.side_count = SIDES,
	.side_names = { "OUT1", "OUT2", "OUT3", "OUT4", "OUT5", "OUT6", "IN",
	    "CW", "CCW" },
	.step = step,
	.outline = outline,
	.aspect = 1,
	.unit = 1.2,
	.text_unit = { 6, 6 },
};
