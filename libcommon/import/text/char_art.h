/* import/text/char_art.h: a maze drawn as a picture in characters, and the
 * steps that read it.
 *
 * char_sample.c finds the symbols that it is mostly drawn with. char_rows.c
 * uses those to separate its rows from titles and notes. char_layouts.c reduces
 * the rows to one symbol a position, and char_art.c passes them to the
 * legend. */
#ifndef MZ_IMPORT_TEXT_CHAR_ART_H
#define MZ_IMPORT_TEXT_CHAR_ART_H

#include "import/text/hidden_walls.h"
#include "import/text/symbol_grid.h"

/* What the first rows of the input show. */
struct mz_sample {
	/* The main kinds are the common ones, and the likely wall. */
	bool is_main[MZ_KINDS];
	bool has_main_kinds;

	/* They lie from column `left` up to `right`. */
	size_t left, right;

	/* With --wall-char, the length of three or more lines together of which
	 * one has a wall. Any such line is a row. Otherwise it is 0. */
	size_t rectangle;

	/* The rows line up only if a wide character counts as two. */
	bool by_columns;
};

/* What a kind seems to be, before the legend has decided. */
enum mz_guess {
	MZ_NOT_GUESSED,
	MZ_GUESS_WALL,	 /* the --wall-char, or most main kinds */
	MZ_GUESS_FLOOR,	 /* the --open-char, or a usual floor */
	MZ_GUESS_MARKER, /* a usual marker */
	MZ_GUESS_UNKNOWN /* anything else */
};

/* Set `job`, make `symbols` an empty grid, and zero the rest. */
struct mz_char_art {
	struct mz_import *job;
	struct mz_symbol_grid symbols;
	struct mz_sample sample;
	enum mz_guess guesses[MZ_KINDS]; /* the cache of mz_guess_kind() */
	struct mz_hidden_walls hidden;

	/* The grid begins and ends with so many rows of nothing but spaces,
	 * which may be corridors or margins. */
	size_t above, below;

	/* Most rows are filled with spaces to this length, or it is 0. */
	size_t padded_width;

	bool has_inner_blanks;
	bool is_plausible; /* it looks enough like a picture to report faults */
	bool is_unusual;   /* it had notes beside it, or a long title */
};

/* Fills art->sample from the input ahead, without consuming any. The grid gains
 * kinds, and no rows. */
bool mz_take_sample(struct mz_char_art *art);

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

#endif
