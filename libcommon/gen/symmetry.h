/* gen/symmetry.h: square mazes that look the same in a mirror, or upside down.
 */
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

/* Makes each position like its image, if that is earlier in reading order. */
void mz_copy_first_half(struct mz_grid *grid, enum mz_symmetry symmetry);

/* Opens the image of each position that is open. */
void mz_open_counterparts(struct mz_grid *grid, enum mz_symmetry symmetry);

/* Drops the cells of a shape whose images are missing, since stretching a mask
 * may leave a few. It is a usage error if they outnumber the rows, or if what
 * is left is not one piece. */
bool mz_trim_to_symmetry(
    struct mz_grid *shape, enum mz_symmetry symmetry, struct mz_error *err);

/* Keeps the first half of a tree whose cells are open, gives it its image, and
 * joins all the pieces with as few loops as the symmetry allows. */
bool mz_make_symmetric(const struct mz_carving *job);

#endif
