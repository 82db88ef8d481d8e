/* import/text/legend.h: turns a symbol grid into a maze, by deciding which
 * symbol is wall, which is floor and which marks an end. Pictures, matrices,
 * arrays, drawings and tile maps all go through this step. */
#ifndef MZ_IMPORT_TEXT_LEGEND_H
#define MZ_IMPORT_TEXT_LEGEND_H

#include "import/importer.h"
#include "import/text/symbol_grid.h"

/* An importer that has found the walls itself puts this symbol for them. */
#define MZ_DRAWN_WALL (MZ_BAD_BYTE + 0x100U)

/* This stands for any field that is no whole number, character or known word.
 */
#define MZ_OTHER_FIELD (MZ_DRAWN_WALL - 1)

enum mz_symbol_origin {
	MZ_FROM_PICTURE,
	MZ_FROM_MATRIX,
	MZ_FROM_TILES,	/* numbers that never mark an end */
	MZ_FROM_DRAWING /* all but MZ_DRAWN_WALL is floor */
};

struct mz_legend_hints {
	enum mz_symbol_origin origin;

	/* The file's layout is so unusual that the grid must look like a maze
	 * even if its symbols are the usual ones. */
	bool needs_evidence;
	bool is_sheet;	   /* a spreadsheet may have saved it */
	bool has_no_lines; /* messages give a place as X,Y */
	size_t margin;	   /* the empty fields before each row of a matrix */
};

/* Makes the job's maze, with whatever ends the file gives. */
bool mz_symbol_grid_to_maze(struct mz_import *job,
    struct mz_symbol_grid *symbols, struct mz_legend_hints hints);

/* Returns the kind that would be the wall of a picture, or else MZ_KINDS. */
unsigned mz_likely_wall(struct mz_import *job, struct mz_symbol_grid *symbols);

/* wall_codes.c: matrices that have a value for each cell or for each side of
 * one, and not for each position. */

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
