/* The Cairo, octagon and Voronoi tilings. In each, cells stand in rows and
 * columns, and some also touch diagonally.
 *
 * A "quad" is where four cells meet, and is named by the top-left one. Either
 * they meet at a single corner, or two diagonal cells share an edge there. Cell
 * X,Y lies around the point X + 1/2, Y + 1/2. */
#include "maze/graph.h"

enum { N, NE, E, SE, S, SW, W, NW, SIDES };

static const int32_t across[SIDES] = { 0, 1, 1, 1, 0, -1, -1, -1 };
static const int32_t down[SIDES] = { -1, -1, 0, 1, 1, 1, 0, -1 };

/* Which two cells of a quad share an edge. */
enum diagonal {
	NO_DIAGONAL,
	FALLING, /* the top left and the bottom right */
	RISING
};

/* The ends of a quad's edge lie this far from its middle, in x and in y. The
 * first gives each pentagon two right angles and three of 120 degrees. The
 * second makes the octagons regular. */
#define CAIRO_HALF_EDGE 0.21132486540518713
#define OCTAGON_HALF_EDGE 0.20710678118654752

/* A Voronoi cell lies around a site, which is jittered by 0 to 15 units in x
 * and in y. Sites are triangulated by the shorter diagonal of each quad. A
 * cell's corners are the centroids of those triangles, not their circumcentres,
 * so that no edge is too short to see. */
#define UNITS_IN_CELL 22
#define NO_JITTER 7

struct site {
	int64_t x, y; /* in units */
};

/* Sites outside the grid are not jittered. */
static struct site
site_at(const struct mz_graph *graph, uint32_t x, uint32_t y)
{
	const unsigned jitter = x < graph->width && y < graph->height ?
	    graph->points[(size_t)y * graph->width + x] :
	    NO_JITTER << 4 | NO_JITTER;

	return (struct site){ (int64_t)(x + 1) * UNITS_IN_CELL + (jitter >> 4),
		(int64_t)(y + 1) * UNITS_IN_CELL + (jitter & 15) };
}

static int64_t
squared_distance(struct site a, struct site b)
{
	return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static enum diagonal
shorter_diagonal(const struct mz_graph *graph, struct mz_pos quad)
{
	const int64_t falling = squared_distance(site_at(graph, quad.x, quad.y),
	    site_at(graph, quad.x + 1, quad.y + 1));
	const int64_t rising =
	    squared_distance(site_at(graph, quad.x + 1, quad.y),
		site_at(graph, quad.x, quad.y + 1));

	return falling <= rising ? FALLING : RISING;
}

static struct mz_point
centroid(struct site a, struct site b, struct site c)
{
	const double scale = 1.0 / (3 * UNITS_IN_CELL);

	return (struct mz_point){
		(double)(a.x + b.x + c.x - 3 * NO_JITTER) * scale - 0.5,
		(double)(a.y + b.y + c.y - 3 * NO_JITTER) * scale - 0.5
	};
}

/* The ends of the edge that two cells of a quad share. */
struct edge {
	struct mz_point left, right;
};

static struct edge
voronoi_edge(
    const struct mz_graph *graph, struct mz_pos quad, enum diagonal diagonal)
{
	const struct site top_left = site_at(graph, quad.x, quad.y),
			  top_right = site_at(graph, quad.x + 1, quad.y),
			  bottom_left = site_at(graph, quad.x, quad.y + 1),
			  bottom_right = site_at(graph, quad.x + 1, quad.y + 1);
	const bool falls = diagonal == FALLING;

	return (struct edge){ centroid(top_left, bottom_left,
				  falls ? bottom_right : top_right),
		centroid(
		    top_right, bottom_right, falls ? top_left : bottom_left) };
}

static struct edge
regular_edge(
    const struct mz_graph *graph, struct mz_pos quad, enum diagonal diagonal)
{
	const struct mz_point middle = { quad.x + 1U, quad.y + 1U };
	const struct mz_point way = { 1, diagonal == FALLING ? -1 : 1 };
	double half = graph->tiling == &mz_cairo_tiling ? CAIRO_HALF_EDGE :
							  OCTAGON_HALF_EDGE;

	if (diagonal == NO_DIAGONAL)
		half = 0;
	return (struct edge){ mz_along(middle, way, -half),
		mz_along(middle, way, half) };
}

/* The octagons are the cells where X + Y is even. A Cairo pentagon has the four
 * sides of a square, and one diagonal side. */
static inline enum diagonal
diagonal_at(const struct mz_graph *graph, struct mz_pos quad)
{
	const bool is_even = (quad.x + quad.y) % 2 == 0;

	if (graph->tiling == &mz_voronoi_tiling)
		return shorter_diagonal(graph, quad);
	if (graph->tiling == &mz_octagon_tiling)
		return is_even ? FALLING : RISING;
	if (is_even)
		return NO_DIAGONAL;
	return quad.x % 2 == 1 ? FALLING : RISING;
}

/* Returns the quad that lies in the direction of a diagonal side. */
static struct mz_pos
quad_towards(struct mz_pos cell, unsigned side)
{
	return (struct mz_pos){ cell.x - (across[side] < 0),
		cell.y - (down[side] < 0) };
}

static enum diagonal
diagonal_for(unsigned side)
{
	return side == SE || side == NW ? FALLING : RISING;
}

static bool
step(const struct mz_graph *graph, struct mz_pos *cell, unsigned side,
    unsigned *back)
{
	if (side % 2 == 1 &&
	    diagonal_at(graph, quad_towards(*cell, side)) != diagonal_for(side))
		return false;
	cell->x += (uint32_t)across[side];
	cell->y += (uint32_t)down[side];
	*back = (side + S) % SIDES;
	return true;
}

/* `centre` holds the sum of the corners, until outline() divides it. */
static void
add_corner(struct mz_cell_outline *out, struct mz_point corner, unsigned side)
{
	out->corners[out->count] = corner;
	out->sides[out->count++] = (uint8_t)(side % SIDES);
	out->centre = mz_along(out->centre, corner, 1);
}

/* Going clockwise, an edge above the cell is met from its left end. A cell that
 * is not on a quad's edge has the nearer end as a corner. */
static void
outline(const struct mz_graph *graph, struct mz_pos cell,
    struct mz_cell_outline *out)
{
	out->count = out->arcs = 0;
	out->centre = out->arc_centre = (struct mz_point){ 0, 0 };
	for (unsigned side = NE; side <= NW; side += 2) {
		const struct mz_pos quad = quad_towards(cell, side);
		const enum diagonal diagonal = diagonal_at(graph, quad);
		const bool is_below = down[side] > 0;
		const struct edge edge = graph->tiling == &mz_voronoi_tiling ?
		    voronoi_edge(graph, quad, diagonal) :
		    regular_edge(graph, quad, diagonal);

		if (diagonal == diagonal_for(side)) {
			add_corner(
			    out, is_below ? edge.right : edge.left, side);
			add_corner(
			    out, is_below ? edge.left : edge.right, side + 1);
		} else {
			add_corner(out,
			    across[side] < 0 ? edge.right : edge.left,
			    side + 1);
		}
	}
	out->centre.x /= out->count;
	out->centre.y /= out->count;
}

#define SHARED_FIELDS \
	.side_count = SIDES, \
	.side_names = { "N", "NE", "E", "SE", "S", "SW", "W", "NW" }, \
	.step = step, .outline = outline, .aspect = 1, .text_unit = { 8, 8 }

const struct mz_tiling mz_cairo_tiling = {
	.name = "cairo",
	.about = "pentagons, as in the pavements of Cairo",
	.unit = 1.3,
	SHARED_FIELDS,
};

const struct mz_tiling mz_octagon_tiling = {
	.name = "octagon",
	.about = "octagons, with small squares between them",
	.unit = 1.5,
	SHARED_FIELDS,
};

const struct mz_tiling mz_voronoi_tiling = {
	.name = "voronoi",
	.about = "irregular cells, as if drawn by hand",
	.traits = MZ_HAS_POINTS,
	.unit = 1.5,
	SHARED_FIELDS,
};
