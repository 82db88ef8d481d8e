/* import/text/row.h: judges one line of a page by itself, as picture or as
 * text. */
#ifndef MZ_IMPORT_TEXT_ROW_H
#define MZ_IMPORT_TEXT_ROW_H

#include "import/text/page.h"

/* Returns what the kind seems to be, and keeps that in the page. */
enum mz_guess mz_page_guess(struct mz_page *page, uint8_t kind);

/* The counts of a line's symbols, from its first that is not blank. */
struct mz_row_tally {
	size_t known; /* ink, paper and letters, but not blanks */
	size_t ink, strange, blanks;
	size_t changes; /* of kind, from one symbol to the next */
};

struct mz_row_tally mz_tally_row(
    struct mz_page *page, struct mz_symbol_grid_row row);

/* Takes the notes off the sheet's open row, if the rest of it is picture. */
void mz_cut_side_notes(struct mz_page *page);

/* Whether the line is words or numbers, such as a title, and not picture. */
bool mz_row_is_text(const struct mz_page *page, struct mz_symbol_grid_row row,
    const struct mz_row_tally *tally);

#endif
