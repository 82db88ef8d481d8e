/* maze/geometry.h: where cells and nodes lie, and the shapes of their sides.
 * Lengths are in the tiling's unit, on one floor. */
#ifndef MZ_MAZE_GEOMETRY_H
#define MZ_MAZE_GEOMETRY_H

#include "maze/maze.h"

/* The middle of a node. In a square maze, lengths are in positions. */
struct mz_location {
	struct mz_point point;
	uint32_t floor;
};

struct mz_location mz_locate(const struct mz_maze *maze, uint64_t node);

/* A floor counts as this many cells high. */
#define MZ_FLOOR_HEIGHT 2.0

/* The distance in space, as a person sees how far apart two nodes are. */
static inline double
mz_span3(struct mz_location a, struct mz_location b)
{
	const double rise = MZ_FLOOR_HEIGHT * ((double)a.floor - b.floor);

	return sqrt(mz_squared_span(a.point, b.point) + rise * rise);
}

static inline void
mz_outline_at(const struct mz_graph *graph, struct mz_pos place,
    struct mz_cell_outline *outline)
{
	graph->tiling->outline(
	    graph, mz_address_of(graph, place).cell, outline);
}

/* Returns the index of a side in a list that has it, such as an outline's. */
static inline unsigned
mz_index_of_side(const uint8_t *sides, unsigned count, unsigned side)
{
	unsigned index = 0;

	while (index + 1 < count && sides[index] != side)
		index++;
	return index;
}

static inline struct mz_point
mz_edge_end(const struct mz_cell_outline *outline, unsigned edge)
{
	return outline->corners[edge + 1 == outline->count ? 0 : edge + 1];
}

/* Returns the vector of length 1 that points in an enum mz_dir. */
static inline struct mz_point
mz_unit_vector(unsigned dir)
{
	static const struct mz_point ways[MZ_DIRS] = { { 0, -1 }, { 1, 0 },
		{ 0, 1 }, { -1, 0 } };

	return ways[dir];
}

/* The middle of a side, and the direction that leads straight in from it. */
struct mz_side_midpoint {
	struct mz_point middle, inward;
};

/* The cell must have the side. */
struct mz_side_midpoint mz_side_midpoint_of(
    const struct mz_cell_outline *outline, unsigned side);

/* Gives the two control points of the cubic Bezier curve that approximates an
 * edge that is an arc. */
void mz_arc_control_points(const struct mz_cell_outline *outline, unsigned edge,
    struct mz_point handles[2]);

/* Gives the points of an edge after its first, and returns how many there are.
 * An arc has this many. */
#define MZ_ARC_PIECES 4U
unsigned mz_flatten_edge(const struct mz_cell_outline *outline, unsigned edge,
    struct mz_point *points);

/* One edge of a cell, and the side that it is. */
struct mz_cell_edge {
	struct mz_pos place;
	unsigned edge, side;
};

/* Returns the edge of a cell that follows one of its sides, clockwise. Crossing
 * that edge and doing the same again turns about the corner between the two. */
struct mz_cell_edge mz_edge_after(
    const struct mz_graph *graph, struct mz_pos place, unsigned side);

struct mz_extent {
	struct mz_point min, max;
};

/* Widens an extent to hold a box, given its middle and half of its size. */
static inline void
mz_extent_include(
    struct mz_extent *extent, struct mz_point middle, struct mz_point half)
{
	extent->min.x = MZ_MIN(extent->min.x, middle.x - half.x);
	extent->min.y = MZ_MIN(extent->min.y, middle.y - half.y);
	extent->max.x = MZ_MAX(extent->max.x, middle.x + half.x);
	extent->max.y = MZ_MAX(extent->max.y, middle.y + half.y);
}

/* Returns a box around a whole floor, as if it had every cell. */
struct mz_extent mz_floor_extent(const struct mz_graph *graph);

/* Of the cells on a floor, finds the one whose centre is nearest to a point,
 * given as fractions of the floor's width and height. Unless `dir` is MZ_DIRS,
 * the cell's outer wall must face that enum mz_dir, and one with a gap there
 * comes before any other. Only then can there be none. */
bool mz_find_nearest_cell(const struct mz_graph *graph, uint32_t floor,
    struct mz_point fraction, unsigned dir, struct mz_pos *nearest);

/* Of the sides of a cell that lead outside, finds the one that most nearly
 * faces a direction, and returns the cosine between the two, or else this. */
#define MZ_NO_OUTER_SIDE (-2.0)
double mz_find_outer_side(const struct mz_graph *graph, struct mz_pos place,
    struct mz_point direction, unsigned *side);

#endif
