/* import/text/art.h: mazes that are drawn in characters or in lines. */
#ifndef MZ_IMPORT_TEXT_ART_H
#define MZ_IMPORT_TEXT_ART_H

#include "import/text/symbol_grid.h"

/* hidden_walls.c: walls that a marker may be covering.
 *
 * In half blocks and in drawings with underscores, one character shows both a
 * cell and the side above or below it, so a marker in the cell hides that side.
 * If the maze has no loops there is one answer: the side is open exactly if the
 * maze would otherwise be disconnected. */

#define MZ_MAX_HIDDEN 2U

/* Starts out zeroed. Each side separates the positions above and below it. */
struct mz_hidden_walls {
	struct mz_pos sides[MZ_MAX_HIDDEN];
	size_t count;
	unsigned long long line; /* of the last side, for messages */
};

/* Records a side, which the importer then draws as a wall. Fails if there are
 * too many. */
bool mz_add_hidden_wall(struct mz_import *job, struct mz_hidden_walls *hidden,
    struct mz_pos side, unsigned long long line);

/* Opens the sides that the job's finished maze needs to be connected. It
 * refuses the maze if either of two sides would do. It warns if a side stays
 * closed in a maze with loops, where that is only a guess. */
bool mz_resolve_hidden(
    struct mz_import *job, const struct mz_hidden_walls *hidden);

/* char_art.c: a maze drawn as a picture in characters. It first finds the
 * symbols that most of that is drawn with. char_rows.c uses those to separate
 * its rows from titles and notes, and char_layouts.c reduces the rows to one
 * symbol a position, for the legend. */

/* What a kind seems to be, before the legend has decided. */
enum mz_guess {
	MZ_NOT_GUESSED,
	MZ_GUESS_WALL,	 /* the --wall-char, or most main kinds */
	MZ_GUESS_FLOOR,	 /* the --open-char, or a usual floor */
	MZ_GUESS_MARKER, /* a usual marker */
	MZ_GUESS_UNKNOWN /* anything else */
};

/* Set the job and its symbols, and zero the rest. */
struct mz_char_art {
	struct mz_import *job;
	struct mz_symbol_grid *symbols;

	/* The first rows show the main kinds, which are the common ones and the
	 * likely wall, and lie from column `left` up to `right`. */
	bool is_main[MZ_KINDS];
	size_t left, right;

	/* With --wall-char, the length of three or more lines together of which
	 * one has a wall. Any such line is a row. Otherwise it is 0. */
	size_t rectangle;

	bool by_columns; /* a wide character must count as two */
	enum mz_guess guesses[MZ_KINDS]; /* the cache of mz_guess_kind() */
	struct mz_hidden_walls hidden;

	/* The grid begins and ends with so many rows of nothing but spaces,
	 * which may be corridors or margins. */
	size_t above, below;

	/* Most rows are filled with spaces to this length, or it is 0. */
	size_t padded_width;

	bool has_inner_blanks;
	bool is_plausible; /* it looks enough like a picture to report faults */
	bool is_unusual;   /* it has notes beside it, a long title or blocks */
};

/* Reads the picture's rows into the grid. */
bool mz_take_picture_rows(struct mz_char_art *art);

enum mz_guess mz_guess_kind(struct mz_char_art *art, uint8_t kind);

/* Each layout below has a test, and a step that leaves one symbol a position.
 * The picture's margins are dropped before that step, but for the first. */

/* Spaces between the symbols. */
bool mz_is_spaced(const struct mz_symbol_grid *symbols);
bool mz_remove_spacing(struct mz_char_art *art);

/* Two characters a position, which look square in a terminal. */
bool mz_is_double(struct mz_char_art *art);
bool mz_halve_columns(struct mz_char_art *art);

/* Half and quarter blocks, with two or four positions a character. */
bool mz_has_partial_blocks(const struct mz_char_art *art);
bool mz_split_blocks(struct mz_char_art *art);

/* line_art.c: a maze drawn in thin lines, and the steps that read it. W by H
 * cells become 2W+1 by 2H+1 positions.
 *
 * line_lattice.c finds the drawing and the spacing of its posts, which are the
 * corners of its cells. line_sides.c reads each position, and line_art.c checks
 * that the result is a maze. */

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
	struct mz_symbol_grid *symbols;
	size_t top, bottom, left, right;

	/* The last blank row within the drawing whose line is too short to be a
	 * corridor, or 0. */
	size_t empty_row;

	/* The distance from one post to the next, in columns and in rows. */
	size_t step_x, step_y;

	uint32_t post; /* the symbol for a post, with MZ_POSTS */

	/* mz_read_sides() sets the rest. */
	struct mz_symbol_grid positions; /* a symbol for each */
	struct mz_grid size;		 /* in positions; it has no bits */
	uint64_t uses[MZ_KINDS];	 /* how often each kind occurs */
	uint8_t arms[MZ_KINDS];
	uint64_t marked_cells;
	struct mz_hidden_walls hidden;
};

unsigned mz_arms_of(uint32_t symbol);

/* Takes the lines of the file up to the end of the drawing, and sets its top,
 * its bottom and its likely style. */
bool mz_find_drawing(struct mz_line_drawing *drawing);

/* Finalises the style, and sets the left and right edges and both steps. */
bool mz_find_lattice(struct mz_line_drawing *drawing);

/* Replaces drawing->positions, which the caller frees either way. */
bool mz_read_sides(struct mz_line_drawing *drawing);

#endif
