/* maze/tiling.h: the grids that a maze of cells can lie on.
 *
 * A tiling is defined in maze/tilings/, and has a row in mz_tilings. It
 * describes one floor with no edges: which cell lies across each side of a
 * cell, and where its corners are. maze/graph.h adds the edges, wrapping,
 * floors and crossings. */
#ifndef MZ_MAZE_TILING_H
#define MZ_MAZE_TILING_H

#include "base/bit_grid.h"
#include "base/point.h"

/* No tiling names more sides than this, and no cell has more corners. */
#define MZ_MAX_FLAT_SIDES 9U
#define MZ_MAX_CORNERS 8U

struct mz_graph;

/* Edge i runs clockwise from corner i to the next. */
struct mz_cell_outline {
	struct mz_point centre, corners[MZ_MAX_CORNERS];
	uint8_t sides[MZ_MAX_CORNERS];
	unsigned count;
	unsigned arcs; /* a bit for each edge that curves about `arc_centre` */
	struct mz_point arc_centre;
};

enum mz_figure_shape {
	MZ_HEXAGON,
	MZ_TRIANGULAR,
	MZ_CIRCLE,
	MZ_HEART,
	MZ_STAR,
	MZ_RHOMBUS
};

enum mz_tiling_trait {
	MZ_HAS_RINGS = 1,     /* its rows are rings, of different lengths */
	MZ_HAS_POINTS = 2,    /* each cell lies around a point of its own */
	MZ_HAS_CROSSINGS = 4, /* a passage may pass under another */
	MZ_HAS_SQUARES = 8
};

/* A room fills whole rows and columns, or is a hexagon of one of these. */
enum mz_room_shape {
	MZ_ROOM_OF_ROWS,
	MZ_ROOM_OF_HEXAGONS,
	MZ_ROOM_OF_TRIANGLES
};

struct mz_tiling {
	const char *name, *about;
	unsigned traits;
	enum mz_room_shape room_shape;
	unsigned side_count;
	const char *side_names[MZ_MAX_FLAT_SIDES];

	/* Moves *cell across a side, and gives the side that leads back. It
	 * returns false if the cell has no such side. Above or left of the
	 * grid, a coordinate becomes UINT32_MAX. */
	bool (*step)(const struct mz_graph *graph, struct mz_pos *cell,
	    unsigned side, unsigned *back);

	/* Lengths are in the tiling's own unit. */
	void (*outline)(const struct mz_graph *graph, struct mz_pos cell,
	    struct mz_cell_outline *outline);

	double aspect;		   /* of a column's width to a row's height */
	double unit;		   /* in the widths of a square maze's cells */
	struct mz_point text_unit; /* in half blocks */

	/* To wrap, the width and the height must be multiples of these, and at
	 * least 3. They are 0 if the tiling cannot wrap. */
	struct mz_pos wrap_period;

	/* These may be NULL. fit_shape() gives the columns and rows that a
	 * shape with sides of `side` cells needs, or returns false if the
	 * tiling cannot make that shape. */
	bool (*fit_shape)(
	    enum mz_figure_shape shape, uint32_t side, struct mz_pos *size);
	bool (*is_in_shape)(
	    enum mz_figure_shape shape, uint32_t side, struct mz_pos cell);
};

/* The first is the square, and the last is NULL. */
extern const struct mz_tiling *const mz_tilings[];

extern const struct mz_tiling mz_square_tiling, mz_hex_tiling,
    mz_triangle_tiling, mz_octagon_tiling, mz_cairo_tiling, mz_voronoi_tiling,
    mz_polar_tiling, mz_weave_tiling;

/* Returns NULL if there is none of that name. */
const struct mz_tiling *mz_find_tiling(struct mz_text name);

/* Returns "a" or "an", whichever goes before the tiling's name. */
const char *mz_tiling_article(const struct mz_tiling *tiling);

/* Returns how many cells a ring has, given that of the ring inside it. */
uint32_t mz_ring_size(uint32_t ring, uint32_t inner_size);

#endif
