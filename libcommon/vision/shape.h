/* vision/shape.h: what a grid's own shape says of whether it is a maze. */
#ifndef MZ_VISION_SHAPE_H
#define MZ_VISION_SHAPE_H

#include "square/grid.h"

struct mz_grid_shape {
	double floor;	       /* as a share of all positions */
	double largest_piece;  /* as a share of the floor */
	double most_open_side; /* as a share of that side */
	double open_sides,
	    walled_posts; /* as shares of those inside the outer wall */
	size_t gaps;
	struct mz_pos last_gap;
	bool is_tight, has_moat;
	bool has_ring; /* a corridor runs along each side, just inside the outer
			  wall */
};

bool mz_measure_shape(const struct mz_grid *grid, struct mz_grid_shape *shape,
    struct mz_error *err);

#endif
