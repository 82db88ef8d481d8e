/* import/text/wall_codes.h: matrices that have a value for each cell or for
 * each side of one, and not for each position. */
#ifndef MZ_IMPORT_TEXT_WALL_CODES_H
#define MZ_IMPORT_TEXT_WALL_CODES_H

#include "import/text/legend.h"

/* Reads a matrix of numbers with a bit for each enum mz_dir in `sides`. A set
 * bit is a wall if most on the border are set, and otherwise a way. */
bool mz_read_wall_codes(
    struct mz_import *job, const struct mz_symbol_grid *codes, unsigned sides);

/* Whether the rows above `split` and the rest are two matrices of 0 and 1, with
 * the upright walls in one and the level ones in the other. If so, it reads
 * them and leaves any failure in job->err. */
bool mz_read_side_matrices(
    struct mz_import *job, const struct mz_symbol_grid *symbols, size_t split);

/* Reads a matrix as wall codes if its neighbours agree under some order of the
 * bits, and otherwise by its legend. */
bool mz_matrix_to_maze(struct mz_import *job, struct mz_symbol_grid *symbols,
    struct mz_legend_hints hints);

#endif
