/* import/text/char_art.h: pictures that do not have a character a position.
 * Each layout has a test, and a step that leaves one symbol a position. */
#ifndef MZ_IMPORT_TEXT_CHAR_ART_H
#define MZ_IMPORT_TEXT_CHAR_ART_H

#include "import/importer.h"
#include "import/text/symbol_grid.h"

/* A first look at a character picture, which finds
 * the symbols that most of it is drawn with, its "staples". They tell its rows
 * from the text around them. */

struct mz_sample {
	bool is_staple[MZ_KINDS];
	bool has_staples;

	/* The staples lie from column `left` up to `right`. */
	size_t left, right;

	/* The rows line up only if a wide character counts as two. */
	bool by_columns;
};

/* Looks at the input ahead, and takes none of it. The sheet gains kinds, and no
 * rows. */
bool mz_take_sample(struct mz_import *job, struct mz_symbol_grid *sheet,
    struct mz_sample *sample);

/* The rows of a character picture, before it is known
 * how many characters make a position. Titles and notes are left out. */

/* What a kind seems to be, before the legend has decided. */
enum mz_guess {
	MZ_NOT_GUESSED,
	MZ_STRANGE, /* none of the below */
	MZ_INK, /* the wall that the user gave, or a staple that is not paper */
	MZ_PAPER, /* a usual floor, or the one that the user gave */
	MZ_LETTER /* a usual marker */
};

struct mz_page {
	struct mz_import *job;
	struct mz_symbol_grid sheet;
	struct mz_sample sample;
	enum mz_guess guesses[MZ_KINDS];

	/* The sheet begins and ends with so many rows of nothing but spaces,
	 * which may be corridors. */
	size_t above, below;

	bool has_inner_blanks;
	bool is_plausible; /* so a fault in it is worth reporting */
	bool is_unusual;   /* it had notes beside it, or a long title */
};

/* Free the page's sheet whether or not this succeeds. */
bool mz_page_read(struct mz_page *page, struct mz_import *job);

/* Drops the spaces around the picture that are layout: those that lie outside
 * an outer wall, or all of them if the floor is drawn in something else. */
void mz_page_drop_margins(struct mz_page *page);

/* Judges one line of a page by itself, as picture or as
 * text. */

/* Returns what the kind seems to be, and keeps that in the page. */
enum mz_guess mz_page_guess(struct mz_page *page, uint8_t kind);

/* Symbols that are parted by spaces. */
bool mz_is_spaced(const struct mz_symbol_grid *sheet);
bool mz_close_up(struct mz_page *page);

/* Two characters a position, which look square in a terminal. */
bool mz_is_double(struct mz_page *page);
bool mz_halve(struct mz_page *page);

/* Half and quarter blocks, with two or four positions a character. */
bool mz_has_part_blocks(const struct mz_page *page);
bool mz_split_blocks(struct mz_page *page, struct mz_hidden *hidden);

#endif
