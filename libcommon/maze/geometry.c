#include "maze/geometry.h"

/* Only cells within this many rows or columns of the edge can decide the extent
 * of a floor. */
#define EDGE_DEPTH 2U

/* A wall faces a direction if it is within about 50 degrees of it. */
#define MIN_FACING 0.65

struct mz_location
mz_locate(const struct mz_maze *maze, uint64_t node)
{
	const struct mz_pos pos = mz_pos_of(node);
	struct mz_cell_outline outline;

	if (maze->graph == NULL)
		return (struct mz_location){ { pos.x, pos.y }, 0 };
	mz_outline_at(maze->graph, pos, &outline);
	return (struct mz_location){ outline.centre,
		mz_address_of(maze->graph, pos).floor };
}

struct mz_side_midpoint
mz_side_midpoint_of(const struct mz_cell_outline *outline, unsigned side)
{
	const unsigned edge =
	    mz_index_of_side(outline->sides, outline->count, side);
	const struct mz_point from = outline->corners[edge];
	const struct mz_point to = mz_edge_end(outline, edge);
	const struct mz_point way = mz_way(from, to);
	struct mz_point middle = mz_towards(from, to, 0.5);

	if (outline->arcs >> edge & 1)
		middle = mz_along(outline->arc_centre,
		    mz_way(outline->arc_centre, middle),
		    mz_span(outline->arc_centre, from));
	return (struct mz_side_midpoint){ middle, { -way.y, way.x } };
}

/* The control points lie along the tangents, at 4/3 * tan(angle / 4) times the
 * radius. The half-angle formulae give that from the cross and dot products of
 * the two radii, with no trigonometric function. */
void
mz_arc_control_points(const struct mz_cell_outline *outline, unsigned edge,
    struct mz_point handles[2])
{
	const struct mz_point from = outline->corners[edge],
			      to = mz_edge_end(outline, edge);
	const struct mz_point a = mz_along(from, outline->arc_centre, -1),
			      b = mz_along(to, outline->arc_centre, -1);
	const double squared = mz_dot(a, a), sum = squared + mz_dot(a, b);
	const double reach =
	    4.0 / 3 * (a.x * b.y - a.y * b.x) / (sum + sqrt(2 * squared * sum));

	handles[0] = mz_along(from, (struct mz_point){ -a.y, a.x }, reach);
	handles[1] = mz_along(to, (struct mz_point){ b.y, -b.x }, reach);
}

unsigned
mz_flatten_edge(const struct mz_cell_outline *outline, unsigned edge,
    struct mz_point *points)
{
	struct mz_point curve[3];

	points[0] = curve[2] = mz_edge_end(outline, edge);
	if (!(outline->arcs >> edge & 1))
		return 1;
	mz_arc_control_points(outline, edge, curve);
	for (unsigned i = 0; i < MZ_ARC_PIECES; i++)
		points[i] = mz_on_curve(
		    outline->corners[edge], curve, (i + 1.0) / MZ_ARC_PIECES);
	return MZ_ARC_PIECES;
}

struct mz_cell_edge
mz_edge_after(const struct mz_graph *graph, struct mz_pos place, unsigned side)
{
	struct mz_cell_outline outline;
	unsigned edge;

	mz_outline_at(graph, place, &outline);
	edge = mz_index_of_side(outline.sides, outline.count, side);
	edge = edge + 1 < outline.count ? edge + 1 : 0;
	return (struct mz_cell_edge){ place, edge, outline.sides[edge] };
}

struct mz_extent
mz_floor_extent(const struct mz_graph *graph)
{
	const struct mz_point zero = { 0, 0 };
	struct mz_extent extent = { { 1, 1 }, zero };
	struct mz_cell_outline outline;

	if (graph->ring_sizes != NULL)
		return (struct mz_extent){ zero,
			{ 2.0 * graph->height, 2.0 * graph->height } };
	foreach_pos (cell, graph->width, graph->height) {
		if (cell.x == EDGE_DEPTH && cell.y >= EDGE_DEPTH &&
		    cell.y + EDGE_DEPTH < graph->height)
			cell.x = MZ_MAX(cell.x, graph->width - EDGE_DEPTH);
		graph->tiling->outline(graph, cell, &outline);
		for (unsigned i = 0; i < outline.count; i++)
			mz_extent_include(&extent, outline.corners[i], zero);
	}
	return extent;
}

double
mz_find_outer_side(const struct mz_graph *graph, struct mz_pos place,
    struct mz_point direction, unsigned *side)
{
	struct mz_cell_outline outline;
	struct mz_neighbor next;
	double best = MZ_NO_OUTER_SIDE;

	mz_outline_at(graph, place, &outline);
	for (unsigned edge = 0; edge < outline.count; edge++) {
		const unsigned own = outline.sides[edge];
		double cosine;

		if (mz_look_across(graph, place, own, &next) != MZ_OUTSIDE)
			continue;
		cosine = -mz_dot(
		    mz_side_midpoint_of(&outline, own).inward, direction);
		if (cosine > best + 1e-9) {
			best = cosine;
			*side = own;
		}
	}
	return best;
}

/* How well a cell suits an end at an edge. Any suits if there is no edge. */
enum fitness { UNFIT, FIT, HAS_GAP };

static enum fitness
fitness_of(const struct mz_graph *graph, struct mz_pos place, unsigned dir)
{
	unsigned side = 0;

	if (!mz_has_cell(graph, place))
		return UNFIT;
	if (dir == MZ_DIRS)
		return FIT;
	if (mz_find_outer_side(graph, place, mz_unit_vector(dir), &side) <
	    MIN_FACING)
		return UNFIT;
	return mz_open_sides(graph, place) >> side & 1 ? HAS_GAP : FIT;
}

bool
mz_find_nearest_cell(const struct mz_graph *graph, uint32_t floor,
    struct mz_point fraction, unsigned dir, struct mz_pos *nearest)
{
	const struct mz_extent extent = mz_floor_extent(graph);
	const struct mz_point target = {
		mz_towards(extent.min, extent.max, fraction.x).x,
		mz_towards(extent.min, extent.max, fraction.y).y
	};
	const uint32_t top = floor * graph->height;
	enum fitness best = UNFIT;
	double least = 0;

	/* The slanted sides of an edge that does not wrap may face one that
	 * does. */
	if (dir < MZ_DIRS &&
	    graph->wrap & (dir % 2 == 1 ? MZ_WRAP_X : MZ_WRAP_Y))
		return false;
	*nearest = (struct mz_pos){ 0, top };
	foreach_pos (cell, mz_row_length(graph, cell.y), graph->height) {
		const struct mz_pos place = { cell.x, top + cell.y };
		const enum fitness fitness = fitness_of(graph, place, dir);
		struct mz_cell_outline outline;
		double distance;

		if (fitness == UNFIT || fitness < best)
			continue;
		graph->tiling->outline(graph, cell, &outline);
		distance = mz_squared_span(outline.centre, target);
		if (fitness > best || distance < least) {
			best = fitness;
			least = distance;
			*nearest = place;
		}
	}
	return best != UNFIT || dir == MZ_DIRS;
}
