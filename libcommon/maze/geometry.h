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

static inline void
mz_outline_at(const struct mz_graph *graph, struct mz_pos place,
    struct mz_cell_outline *outline)
{
	graph->tiling->outline(
	    graph, mz_address_of(graph, place).cell, outline);
}

static inline struct mz_point
mz_edge_end(const struct mz_cell_outline *outline, unsigned edge)
{
	return outline->corners[edge + 1 == outline->count ? 0 : edge + 1];
}

/* Returns the vector of length 1 that points in an enum mz_dir. */
static inline struct mz_point
mz_way_of(unsigned dir)
{
	static const struct mz_point ways[MZ_DIRS] = { { 0, -1 }, { 1, 0 },
		{ 0, 1 }, { -1, 0 } };

	return ways[dir];
}

/* The middle of a side, and the direction that leads straight in from it. */
struct mz_doorway {
	struct mz_point middle, inward;
};

/* The cell must have the side. */
struct mz_doorway mz_doorway_of(
    const struct mz_cell_outline *outline, unsigned side);

/* Gives the two control points of the cubic Bezier curve that approximates an
 * edge that is an arc. */
void mz_arc_handles(const struct mz_cell_outline *outline, unsigned edge,
    struct mz_point handles[2]);

struct mz_extent {
	struct mz_point least, most;
};

/* Widens an extent to hold a box, given its middle and half of its size. */
static inline void
mz_include(
    struct mz_extent *extent, struct mz_point middle, struct mz_point half)
{
	extent->least.x = MZ_MIN(extent->least.x, middle.x - half.x);
	extent->least.y = MZ_MIN(extent->least.y, middle.y - half.y);
	extent->most.x = MZ_MAX(extent->most.x, middle.x + half.x);
	extent->most.y = MZ_MAX(extent->most.y, middle.y + half.y);
}

/* Returns a box around a whole floor, as if it had every cell. */
struct mz_extent mz_floor_extent(const struct mz_graph *graph);

/* Of the cells on a floor, returns the place of the one whose centre is nearest
 * to a point. The point is given as fractions of the floor's width and
 * height. */
struct mz_pos mz_nearest_cell(
    const struct mz_graph *graph, uint32_t floor, struct mz_point fraction);

#endif
