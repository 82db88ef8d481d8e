/* import/text/line_art.h: a maze drawn in thin lines, and the steps that read
 * it. W by H cells become 2W+1 by 2H+1 positions.
 *
 * line_lattice.c finds the drawing and the spacing of its posts, which are the
 * corners of its cells. line_sides.c reads each position, and line_art.c checks
 * that the result is a maze. */
#ifndef MZ_IMPORT_TEXT_LINE_ART_H
#define MZ_IMPORT_TEXT_LINE_ART_H

#include "import/text/hidden_walls.h"
#include "import/text/symbol_grid.h"

/* A symbol's "arms" are the directions in which lines leave its centre, as a
 * bit for each enum mz_dir. */
#define MZ_HORIZONTAL (1U << MZ_EAST | 1U << MZ_WEST)
#define MZ_VERTICAL (1U << MZ_NORTH | 1U << MZ_SOUTH)

enum mz_line_style {
	MZ_POSTS,      /* a post at every corner of every cell, as in +--+--+ */
	MZ_STROKES,    /* lines that show their corners only where they meet */
	MZ_UNDERSCORES /* a cell's floor shares its line, as in |_|_| */
};

struct mz_line_drawing {
	struct mz_import *job;
	enum mz_line_style style;

	/* `symbols` has the file's lines, with a symbol for each screen column.
	 * The drawing is its rows from `top` to `bottom` and its columns from
	 * `left` to `right`, inclusive. */
	struct mz_symbol_grid symbols;
	size_t top, bottom, left, right;

	/* The last blank row within the drawing whose line is too short to be a
	 * corridor, or 0. */
	size_t empty_row;

	/* The distance from one post to the next, in columns and in rows. */
	size_t step_x, step_y;

	uint32_t post; /* the symbol for a post, with MZ_POSTS */
	uint64_t marked_cells;
	struct mz_hidden_walls hidden;
};

unsigned mz_arms_of(uint32_t symbol);

/* Takes the lines of the file up to the end of the drawing, and sets its top,
 * its bottom and its likely style. */
bool mz_find_drawing(struct mz_line_drawing *drawing);

/* Finalises the style, and sets the left and right edges and both steps. */
bool mz_find_lattice(struct mz_line_drawing *drawing);

/* Fills an empty grid with a symbol for each position. */
bool mz_read_sides(
    struct mz_line_drawing *drawing, struct mz_symbol_grid *positions);

#endif
