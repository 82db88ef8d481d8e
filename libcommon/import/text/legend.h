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

#endif
