/* import/text/line_art.h: a maze drawn in thin lines, and the steps that read
 * it. W by H cells become 2W+1 by 2H+1 positions. */
#ifndef MZ_IMPORT_TEXT_LINE_ART_H
#define MZ_IMPORT_TEXT_LINE_ART_H

#include "import/text/symbol_grid.h"

/* The arms of a symbol have a bit for each enum mz_dir that its line goes in.
 */
#define MZ_SIDEWAYS (1U << MZ_EAST | 1U << MZ_WEST)
#define MZ_UPRIGHT (1U << MZ_NORTH | 1U << MZ_SOUTH)

enum mz_line_style {
	MZ_POSTS,      /* a post at every corner of every cell, as in +--+--+ */
	MZ_STROKES,    /* lines that show their corners only where they meet */
	MZ_UNDERSCORES /* a cell's floor shares its line, as in |_|_| */
};

struct mz_line_drawing {
	struct mz_import *job;
	enum mz_line_style style;

	/* The sheet has the file's lines, with a symbol a column. The drawing
	 * is its rows from `top` to `bottom`, and columns from `left` to
	 * `right`. */
	struct mz_symbol_grid sheet;
	size_t top, bottom, left, right;

	/* The last blank row within it whose line stops short of `right`, or 0.
	 */
	size_t empty_row;

	/* So many columns and rows lie from one post to the next. */
	size_t step_x, step_y;

	uint32_t post; /* the symbol, in the style that has one */
	uint64_t marked_cells;
	struct mz_hidden hidden;
};

unsigned mz_arms_of(uint32_t symbol);

/* Takes the lines of the file up to the end of the drawing, and sets its top,
 * its bottom and its likely style. */
bool mz_gather_drawing(struct mz_line_drawing *drawing);

/* Settles the style, the edges and both steps. */
bool mz_find_lattice(struct mz_line_drawing *drawing);

/* Fills an empty sheet with a symbol for each position. */
bool mz_read_sides(
    struct mz_line_drawing *drawing, struct mz_symbol_grid *positions);

#endif
