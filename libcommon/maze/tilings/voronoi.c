/* Irregular cells around jittered points. The points are joined in triangles,
 * by the shorter diagonal of each quad. A corner lies at the middle of a
 * triangle, and not at the centre of its circle, so that no edge is too short
 * to see. */
#include "maze/graph.h"
#include "maze/tilings/quads.h"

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
diagonal_of(const struct mz_graph *graph, struct mz_pos quad)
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
	MZ_QUAD_TILING,
	.quads = { .diagonal = diagonal_of, .ends = ends_of },
	.unit = 1.5,
	.text_unit = { 8, 8 },
};
