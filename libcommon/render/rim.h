/* render/rim.h: the outer wall of a shaped maze, fitted to its true outline.
 *
 * The rim is the edges of cells that have no cell beyond them. Each of its
 * corners is moved out to the outline, and the edge between two corners follows
 * that. Inner walls stay where they are, and are extended to meet the rim. */
#ifndef MZ_RENDER_RIM_H
#define MZ_RENDER_RIM_H

#include "render/figure.h"

/* It runs clockwise round its cell. */
struct mz_rim_edge {
	struct mz_pos cell;
	unsigned edge;
	struct mz_point from, to;      /* on the grid */
	struct mz_point start, end;    /* once they are fitted */
	size_t first_bend, bend_count; /* the points between those */
	size_t next;		       /* the edge that begins at `to` */
	bool is_gap;
	bool has_wall;	/* an inner wall ends at `to` */
	bool is_inside; /* the cell is of the shape, and not of a bridge */
};

/* Sets figure->rim and figure->is_fitted, if the maze has an outline that its
 * cells do not follow already. One that cannot be read is ignored. A figure may
 * be fitted again. */
bool mz_fit_rim(struct mz_figure *figure, struct mz_error *err);

/* Returns NULL if that edge of the cell is not in the fitted rim. */
const struct mz_rim_edge *mz_find_rim_edge(
    const struct mz_figure *figure, struct mz_pos cell, unsigned edge);

/* Returns how far the fitted rim lies beyond the gap at an end. */
double mz_gap_depth(const struct mz_figure *figure, struct mz_pos end,
    struct mz_side_midpoint gap);

/* These treat the cells of a square maze like those of a graph. The first is
 * used like mz_grid_seek(). */
bool mz_seek_cell(const struct mz_maze *maze, struct mz_pos *cell);
void mz_cell_on_page(const struct mz_figure *figure, struct mz_pos cell,
    struct mz_cell_outline *outline);

/* border.c: the true outline on the page, and the distance to it. */

struct mz_segment {
	struct mz_point from, to;
	size_t contour;
};

/* Segments no longer than a cell or so, sorted into square tiles so that those
 * near a point are quick to find. */
struct mz_segments {
	struct mz_segment *items;
	size_t count, cap;
	struct mz_list keys;
};

struct mz_border {
	const struct mz_figure *figure;
	double cell;		/* its width on the page */
	struct mz_extent floor; /* the first one */
	struct mz_point size;	/* in the outline's units */
	struct mz_segments outline, rim;
	struct mz_segments circles; /* a radius of each that must stay clear */
	size_t contours;
	double *offsets; /* how far each contour is moved outwards */
};

/* Returns false if there is no outline, or after a failure. Free the border
 * either way. The caller then adds the rim and the circles, and sorts
 * them. */
bool mz_read_border(struct mz_border *border, const struct mz_figure *figure,
    struct mz_error *err);
bool mz_sort_border(struct mz_border *border, struct mz_error *err);
void mz_border_free(struct mz_border *border);

/* Returns where a point of the outline's units is on a floor of the page. */
struct mz_point mz_border_point(
    const struct mz_border *border, struct mz_point at, uint32_t floor);

struct mz_nearest {
	bool is_found;	 /* within about two cells */
	double distance; /* before any offset; negative inside */
	struct mz_point outward;
	size_t contour;
};

struct mz_nearest mz_nearest_border(
    const struct mz_border *border, struct mz_point point);

/* Whether a straight wall would cut one of the circles. */
bool mz_pinches(
    const struct mz_border *border, struct mz_point from, struct mz_point to);

/* Whether a point is on the offset outline. */
bool mz_is_on_border(const struct mz_border *border, struct mz_point point);

/* Returns a point of it that is close by, or else the point that was given. */
struct mz_point mz_settle_on_border(
    const struct mz_border *border, struct mz_point from);

/* Moves a point along a direction towards it, by between -`back` and `most`,
 * and stops short of the far side of a slit. */
struct mz_point mz_move_to_border(const struct mz_border *border,
    struct mz_point from, struct mz_point way, double back, double most);

#endif
