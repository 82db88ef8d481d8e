/* import/text/page.h: the rows of a character picture, before it is known
 * how many characters make a position. Titles and notes are left out. */
#ifndef MZ_IMPORT_TEXT_PAGE_H
#define MZ_IMPORT_TEXT_PAGE_H

#include "import/text/sample.h"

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

#endif
