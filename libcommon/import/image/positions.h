/* import/image/positions.h: classifies every position of a sampling grid, and
 * counts those that the pixels leave in doubt. */
#ifndef MZ_IMPORT_IMAGE_POSITIONS_H
#define MZ_IMPORT_IMAGE_POSITIONS_H

#include "import/image/grid_lines.h"

/* Where the pixels and the grid disagree. */
struct mz_doubts {
	uint64_t unclear; /* positions that are neither wall nor floor */
	uint64_t smudged; /* floor that has some ink on it, such as a label */
	uint64_t cells;	  /* open positions that have an inside */
	struct mz_point first; /* of the doubts, in the rectified plane */

	/* The walls zigzag, as those of hexagons and triangles do, so this is
	 * no square grid at all. */
	bool slants;
};

/* Replaces the grid. Trust it only if mz_doubts_are_small(). */
bool mz_read_positions(const struct mz_sampling_grid *sampling,
    struct mz_grid *grid, struct mz_doubts *doubts, struct mz_error *err);

/* Drops the bands that lie outside an unbroken outer wall and are mostly dark
 * themselves, such as a title bar or a thick border. The grid is as it was last
 * read. Returns whether any were dropped. */
bool mz_trim_bands(
    struct mz_sampling_grid *sampling, const struct mz_grid *grid);

/* Allows no unclear position, and smudges on about one cell in twelve. */
static inline bool
mz_doubts_are_small(const struct mz_doubts *doubts)
{
	return doubts->unclear == 0 &&
	    doubts->smudged <= 2 + doubts->cells / 12 &&
	    3 * doubts->smudged <= doubts->cells;
}

#endif
