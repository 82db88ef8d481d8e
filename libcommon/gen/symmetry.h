/* gen/symmetry.h: square mazes that look the same in a mirror, or upside down.
 * The counterpart of a position is where the symmetry maps it to. */
#ifndef MZ_GEN_SYMMETRY_H
#define MZ_GEN_SYMMETRY_H

#include "gen/carver.h"

static inline struct mz_pos
mz_counterpart_of(
    const struct mz_grid *grid, enum mz_symmetry symmetry, struct mz_pos pos)
{
	return (struct mz_pos){ grid->width - 1 - pos.x,
		symmetry == MZ_ROTATED ? grid->height - 1 - pos.y : pos.y };
}

/* Copies each position to its counterpart, if that comes later. */
void mz_copy_first_half(struct mz_grid *grid, enum mz_symmetry symmetry);

/* Opens the counterpart of each position that is open. */
void mz_open_counterparts(struct mz_grid *grid, enum mz_symmetry symmetry);

/* Makes a carved maze symmetric. It keeps the passages of the first half,
 * copies them to the second, and joins the resulting components with as few
 * loops as the symmetry allows. Every cell must be open. */
bool mz_make_symmetric(const struct mz_carving *job);

#endif
