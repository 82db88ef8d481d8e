#include "maze/tiling.h"

#include "maze/graph.h"

/* Tilings in which cells stand in rows and columns, and
 * some also touch diagonally.
 *
 * A "quad" is where four cells meet, and is named by the top-left one. They
 * meet there at a single corner, or else two of them share an edge. Cell X,Y
 * lies about the point X + 1/2, Y + 1/2. */

enum { N, NE, E, SE, S, SW, W, NW };

#define QUAD_SIDES 8U

static const int32_t across[QUAD_SIDES] = { 0, 1, 1, 1, 0, -1, -1, -1 };
static const int32_t down[QUAD_SIDES] = { -1, -1, 0, 1, 1, 1, 0, -1 };

/* Returns the quad that lies in the direction of a diagonal side. */
static struct mz_pos
quad_towards(struct mz_pos cell, unsigned side)
{
	return (struct mz_pos){ cell.x - (across[side] < 0),
		cell.y - (down[side] < 0) };
}

static enum mz_diagonal
diagonal_for(unsigned side)
{
	return side == SE || side == NW ? MZ_FALLING : MZ_RISING;
}

static void
even_ends(struct mz_pos quad, enum mz_diagonal diagonal, double reach,
    struct mz_point ends[2])
{
	const struct mz_point middle = { quad.x + 1U, quad.y + 1U };
	const struct mz_point way = { 1, diagonal == MZ_FALLING ? -1 : 1 };

	if (diagonal == MZ_NO_DIAGONAL)
		reach = 0;
	ends[0] = mz_along(middle, way, -reach);
	ends[1] = mz_along(middle, way, reach);
}

static bool
quads_step(const struct mz_graph *graph, struct mz_pos *cell, unsigned side,
    unsigned *back)
{
	if (side % 2 == 1 &&
	    graph->tiling->quads.diagonal(graph, quad_towards(*cell, side)) !=
		diagonal_for(side))
		return false;
	cell->x += (uint32_t)across[side];
	cell->y += (uint32_t)down[side];
	*back = (side + S) % QUAD_SIDES;
	return true;
}

static void
add_corner(
    struct mz_cell_outline *outline, struct mz_point corner, unsigned side)
{
	outline->corners[outline->count] = corner;
	outline->sides[outline->count++] = (uint8_t)(side % QUAD_SIDES);
	outline->centre = mz_along(outline->centre, corner, 1);
}

/* Going clockwise, an edge above the cell is met from its left end. A cell that
 * is not on a quad's edge has the nearer end as a corner. */
static void
quads_outline(const struct mz_graph *graph, struct mz_pos cell,
    struct mz_cell_outline *outline)
{
	const struct mz_quads *quads = &graph->tiling->quads;

	outline->count = outline->arcs = 0;
	outline->centre = outline->hub = (struct mz_point){ 0, 0 };
	for (unsigned side = NE; side <= NW; side += 2) {
		const struct mz_pos quad = quad_towards(cell, side);
		const enum mz_diagonal diagonal = quads->diagonal(graph, quad);
		const bool is_below = down[side] > 0;
		struct mz_point ends[2];

		if (quads->ends != NULL)
			quads->ends(graph, quad, diagonal, ends);
		else
			even_ends(quad, diagonal, quads->reach, ends);
		if (diagonal == diagonal_for(side)) {
			add_corner(outline, ends[is_below], side);
			add_corner(outline, ends[!is_below], side + 1);
		} else {
			add_corner(outline, ends[across[side] < 0], side + 1);
		}
	}
	outline->centre.x /= outline->count;
	outline->centre.y /= outline->count;
}

/* The Cairo pentagons. Each has the four sides of a square, and one more. */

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

/* These fields are the same in the row of each such tiling. */
#define QUAD_TILING \
	.side_count = QUAD_SIDES, \
	.side_names = { "N", "NE", "E", "SE", "S", "SW", "W", "NW" }, \
	.step = quads_step, .outline = quads_outline, .aspect = 1

const struct mz_tiling mz_cairo_tiling = {
	.name = "cairo",
	.about = "pentagons, as in the pavements of Cairo",
	QUAD_TILING,
	.quads = { .diagonal = diagonal_of, .reach = REACH },
	.unit = 1.3,
	.text_unit = { 8, 8 },
};

/* Octagons where X + Y is even, and small squares between them. */

/* This makes the octagons regular. */
#define OCTAGON_REACH 0.20710678118654752

static enum mz_diagonal
octagon_diagonal_of(const struct mz_graph *graph, struct mz_pos quad)
{
	(void)graph;
	return (quad.x + quad.y) % 2 == 0 ? MZ_FALLING : MZ_RISING;
}

const struct mz_tiling mz_octagon_tiling = {
	.name = "octagon",
	.about = "octagons, with small squares between them",
	QUAD_TILING,
	.quads = { .diagonal = octagon_diagonal_of, .reach = OCTAGON_REACH },
	.unit = 1.5,
	.text_unit = { 8, 8 },
};

/* Irregular cells around jittered points. The points are joined in triangles,
 * by the shorter diagonal of each quad. A corner lies at the middle of a
 * triangle, and not at the centre of its circle, so that no edge is too short
 * to see. */

/* A point lies 0 to 15 steps right, and as many down, from the least it can. */
#define STEPS_IN_CELL 22
#define MIDDLE 7

struct spot {
	int64_t x, y; /* in steps */
};

/* The points around the grid are in their middles. */
static struct spot
spot_of(const struct mz_graph *graph, uint32_t x, uint32_t y)
{
	const unsigned point = x < graph->width && y < graph->height ?
	    graph->points[(size_t)y * graph->width + x] :
	    MIDDLE << 4 | MIDDLE;

	return (struct spot){ (int64_t)(x + 1) * STEPS_IN_CELL + (point >> 4),
		(int64_t)(y + 1) * STEPS_IN_CELL + (point & 15) };
}

static int64_t
squared_distance(struct spot a, struct spot b)
{
	return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static enum mz_diagonal
voronoi_diagonal_of(const struct mz_graph *graph, struct mz_pos quad)
{
	const int64_t falling = squared_distance(spot_of(graph, quad.x, quad.y),
	    spot_of(graph, quad.x + 1, quad.y + 1));
	const int64_t rising =
	    squared_distance(spot_of(graph, quad.x + 1, quad.y),
		spot_of(graph, quad.x, quad.y + 1));

	return falling <= rising ? MZ_FALLING : MZ_RISING;
}

static struct mz_point
middle_of(struct spot a, struct spot b, struct spot c)
{
	const double scale = 1.0 / (3 * STEPS_IN_CELL);

	return (struct mz_point){
		(double)(a.x + b.x + c.x - 3 * MIDDLE) * scale - 0.5,
		(double)(a.y + b.y + c.y - 3 * MIDDLE) * scale - 0.5
	};
}

static void
ends_of(const struct mz_graph *graph, struct mz_pos quad,
    enum mz_diagonal diagonal, struct mz_point ends[2])
{
	const struct spot top_left = spot_of(graph, quad.x, quad.y),
			  top_right = spot_of(graph, quad.x + 1, quad.y),
			  bottom_left = spot_of(graph, quad.x, quad.y + 1),
			  bottom_right = spot_of(graph, quad.x + 1, quad.y + 1);
	const bool falls = diagonal == MZ_FALLING;

	ends[0] =
	    middle_of(top_left, bottom_left, falls ? bottom_right : top_right);
	ends[1] =
	    middle_of(top_right, bottom_right, falls ? top_left : bottom_left);
}

const struct mz_tiling mz_voronoi_tiling = {
	.name = "voronoi",
	.about = "irregular cells, as if drawn by hand",
	.traits = MZ_HAS_POINTS,
	QUAD_TILING,
	.quads = { .diagonal = voronoi_diagonal_of, .ends = ends_of },
	.unit = 1.5,
	.text_unit = { 8, 8 },
};
