/* import/image/shape.h: what a grid's own shape says of whether it is a maze.
 */
#ifndef MZ_IMPORT_IMAGE_SHAPE_H
#define MZ_IMPORT_IMAGE_SHAPE_H

#include "base/bit_grid.h"

struct mz_grid_shape {
	double floor;	       /* as a share of all positions */
	double largest_piece;  /* as a share of the floor */
	double most_open_side; /* as a share of that side */
	double open_sides;     /* as a share of the inner sides of cells */
	double walled_posts;   /* as a share of the inner posts */
	size_t gaps;
	struct mz_pos last_gap;
	bool is_tight; /* as mz_is_tight() says */

	/* Floor runs along the sides as the margin of a page would. */
	bool has_moat;

	/* A corridor runs along each side, just inside the outer wall. */
	bool has_ring;
};

bool mz_measure_shape(const struct mz_grid *grid, struct mz_grid_shape *shape,
    struct mz_error *err);

#endif
