/* import/image/confidence.h: measures the shape of a grid that was read, and
 * rates how likely it is to be a whole maze. */
#ifndef MZ_IMPORT_IMAGE_CONFIDENCE_H
#define MZ_IMPORT_IMAGE_CONFIDENCE_H

#include "import/image/hypothesis.h"

struct mz_grid_shape {
	double floor;	       /* as a share of all positions */
	double largest_piece;  /* as a share of the floor */
	double most_open_side; /* as a share of that side */
	double open_sides;     /* as a share of the inner sides of cells */
	double walled_posts;   /* as a share of the inner posts */
	size_t gaps;
	struct mz_pos last_gap;
	bool is_tight; /* as mz_has_narrow_corridors() says */

	/* Floor runs along the sides as the margin of a page would. */
	bool has_page_margin;

	/* A corridor runs along each side, just inside the outer wall. */
	bool has_ring;
};

bool mz_measure_shape(const struct mz_grid *grid, struct mz_grid_shape *shape,
    struct mz_error *err);

/* Whether walls go on outside the bands, which then cover only a part of the
 * maze. The pitch is in pixels of the hypothesis. */
bool mz_is_part_of_maze(const struct mz_hypothesis *hypothesis,
    const struct mz_sampling_grid *sampling, double pitch);

/* Rates a grid by its shape. One with no outer wall counts only if it was read
 * from the whole picture, and fills that. */
enum mz_confidence mz_confidence_of(const struct mz_subject *subject,
    const struct mz_sampling_grid *sampling, const struct mz_grid_shape *shape,
    bool is_whole_picture);

#endif
